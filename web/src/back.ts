// Makes the browser's Back go back a screen, by keeping one step in the history while there is one.

const STEP = "baltik step";

/** Gives a function that is to be told whether there is a screen to go back to. */
export function watchBack(goBack: () => void): (isInside: boolean) => void {
  let isUndoing = false;
  addEventListener("popstate", () => {
    // Following a link to an exercise comes here too.
    if (!isUndoing && !location.hash && history.state !== STEP) goBack();
    isUndoing = false;
  });
  return (isInside) => {
    if (isUndoing || isInside === (history.state === STEP)) return;
    if (isInside) return history.pushState(STEP, "");
    isUndoing = true;
    history.back();
  };
}
