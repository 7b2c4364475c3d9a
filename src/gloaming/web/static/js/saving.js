// A home-screen app on iOS shows a file over itself, with no way back. So it is shared instead.
import { message, report } from "./signals.js";

/** @type {{address: string, file: File} | undefined} */
let ready;

/** @param {string} address */
async function fetchFile(address) {
  const answer = await fetch(address, { headers: { accept: "application/json" } });
  if (answer.redirected) return location.assign(answer.url); // It comes in volumes.
  if (!answer.ok) return report((await answer.json()).error.message);
  const name = answer.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1] ?? "story";
  const data = await answer.blob();
  return new File([data], name, { type: data.type.split(";")[0] });
}

document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest(".saving a");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const address = link.href;
  const unreachable = () => report(message("unreachable"));
  const file =
    ready?.address === address ? ready.file : await fetchFile(address).catch(unreachable);
  ready = undefined;
  if (!file) return;
  report("");
  await navigator.share({ files: [file] }).catch(({ name }) => {
    if (name === "AbortError") return;
    // Sharing is allowed only just after a tap, and a PDF can take longer than that to make.
    ready = { address, file };
    report(message("tap-to-save"));
  });
});

document.documentElement.classList.add("shares-files");
