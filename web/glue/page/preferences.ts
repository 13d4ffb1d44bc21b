// Settings that are nice to keep. A browser that refuses storage just forgets them.

const prefix = "cfnplay.";

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(prefix + name, value);
  } catch {
    // It still holds until the page closes.
  }
}
