import { readPreference, writePreference } from "./preferences";

const root = document.documentElement;

/** Applies the theme that the address asks for, as an embed's does, or else the one that was chosen last. */
export function restoreTheme(): void {
  root.dataset.theme = new URLSearchParams(location.search).get("theme") ?? readPreference("theme") ?? "system";
}

/** Makes a button switch between light and dark. Choosing the system's own theme goes back to following the system. */
export function attachThemeSwitch(button: HTMLElement): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => root.dataset.theme === "dark" || (root.dataset.theme !== "light" && systemIsDark.matches);
  const reflect = () => button.setAttribute("aria-pressed", String(isDark()));

  button.addEventListener("click", () => {
    const dark = !isDark();
    root.dataset.theme = dark === systemIsDark.matches ? "system" : dark ? "dark" : "light";
    writePreference("theme", root.dataset.theme);
    reflect();
  });
  systemIsDark.addEventListener("change", reflect);
  reflect();
}
