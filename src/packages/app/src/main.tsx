import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";

import { render } from "preact";

import { App } from "./frame/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
