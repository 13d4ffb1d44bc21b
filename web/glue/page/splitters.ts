import { readPreference, writePreference } from "./preferences";

const keySteps: Record<string, number> = {
  ArrowLeft: -3,
  ArrowUp: -3,
  ArrowRight: 3,
  ArrowDown: 3,
  Home: -100,
  End: 100,
};

/** Makes each separator set the share of its parent that the element before it takes, by pointer or by keyboard. */
export function attachSplitters(): void {
  for (const splitter of document.querySelectorAll<HTMLElement>(".splitter")) attach(splitter);
}

function attach(splitter: HTMLElement): void {
  const parent = splitter.parentElement as HTMLElement;
  const percent = () => Number(splitter.ariaValueNow);
  const resize = (wanted: number) => {
    const value = Math.min(Number(splitter.ariaValueMax), Math.max(Number(splitter.ariaValueMin), wanted));
    splitter.ariaValueNow = String(Math.round(value));
    (splitter.previousElementSibling as HTMLElement).style.setProperty("--split", `${value}%`);
  };
  const remember = () => writePreference(splitter.id, String(percent()));

  resize(Number(readPreference(splitter.id)) || percent());
  splitter.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = parent.getBoundingClientRect();
    resize(100 * (splitter.ariaOrientation === "vertical" ? (clientX - left) / width : (clientY - top) / height));
  });
  splitter.addEventListener("lostpointercapture", remember);
  splitter.addEventListener("keydown", (event) => {
    const step = keySteps[event.key];
    if (!step) return;
    event.preventDefault();
    resize(percent() + step);
    remember();
  });
}
