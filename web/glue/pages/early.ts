// Inlined in the static pages, so that it runs before the first paint.

import { restoreTheme } from "../page/theme";

restoreTheme();
