/** Starts the page that a server serves. */

import { render } from "preact";

render(<h1>Snap</h1>, document.body);
