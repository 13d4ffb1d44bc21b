let styles: Promise<unknown> | undefined;

/** Loads the style sheet of the popups and the graph, once. After a failure it tries again. */
export function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: ASSIST_STYLES_PATH });
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => {
      link.remove();
      styles = undefined;
      reject(new Error("its styles could not be loaded"));
    });
    document.head.append(link);
  });
  return styles;
}
