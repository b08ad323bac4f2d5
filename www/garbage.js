/**
 * Chromium seldom collects the page's or a worker's garbage, so files and canvas leftovers stay by tens of megabytes.
 * A large buffer prompts a collection, and takes no memory while it is untouched.
 */
export function askForCollection() {
  new ArrayBuffer(2 ** 26);
}
