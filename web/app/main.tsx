/** Starts the page with no server. */

import "../main.tsx";
