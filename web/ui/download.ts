/** Hands a file to the browser to save. */

export function download(name: string, content: Blob) {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(content), download: name }).click();
}
