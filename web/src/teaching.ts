// The studio inside a teacher's pages.

import { Keeping } from "./keeping";
import type { View } from "./view";

/** One pupil's work, to be looked at. Nothing that is done to it is kept. */
export class Review extends Keeping {
  private zip = new Uint8Array();

  async load(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const address = `/teacher/pupil/${Number(query.get("pupil"))}/work?${query.toString()}`;
    const response = await fetch(address);
    // The server's own page says why.
    if (!response.ok) location.replace(address);
    this.zip = new Uint8Array(await response.arrayBuffer());
  }

  opened(view: View): void {
    super.opened(view);
    view.order("Review", (files) => files.add("program.zip", this.zip, 0));
  }
}

/** Goes to the teacher's page, which asks what class an exercise's zip is for. */
export async function teach(zip: Uint8Array<ArrayBuffer>): Promise<void> {
  // Whatever goes wrong, that page tells.
  await fetch("/teacher/offer", { method: "POST", body: zip.slice() }).catch(console.warn);
  location.assign("/teacher");
}
