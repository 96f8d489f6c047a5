// Files that the user picks, drops or pastes.

import type { View } from "./view";

/** All of them have to be in memory twice. */
const MOST_MEGABYTES = 256;
const MOST_FILES = 20_000;

type Named = [path: string, file: File];

async function hand(view: View, gather: Promise<Named[]>): Promise<void> {
  let name = "";
  try {
    const files = await gather;
    const size = files.reduce((sum, [, file]) => sum + file.size, 0);
    if (size > MOST_MEGABYTES << 20 || files.length > MOST_FILES) {
      return view.order({ TooLarge: { megabytes: MOST_MEGABYTES } });
    }
    const read: [string, Uint8Array, number][] = [];
    for (const [path, file] of files) {
      name = path;
      read.push([path, new Uint8Array(await file.arrayBuffer()), file.lastModified]);
    }
    if (read.length > 0) view.order("Receive", (all) => read.forEach((file) => all.add(...file)));
  } catch {
    view.order({ Unread: name });
  }
}

function named(files: FileList | null | undefined): Promise<Named[]> {
  return Promise.resolve(
    [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]),
  );
}

async function walk(entry: FileSystemEntry, found: Named[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (found.length <= MOST_FILES) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return;
    for (const inner of some) await walk(inner, found);
  }
}

async function dropped(transfer: DataTransfer): Promise<Named[]> {
  // The list is there only during the event.
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(transfer.files);
  const found: Named[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

/** Listens for files, and gives the function that opens the browser's picker. */
export function watchUploads(view: View): (endings: string) => void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) void hand(view, dropped(event.dataTransfer));
  });
  addEventListener("paste", (event) => void hand(view, named(event.clipboardData?.files)));
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    hidden: true,
  });
  picker.onchange = () => void hand(view, named(picker.files));
  document.body.append(picker);
  return (endings) => {
    // An iPad greys out every ending that it does not know, such as ours.
    picker.accept = endings.includes(".bal") ? "" : endings;
    picker.value = "";
    picker.click();
  };
}
