/** Starts the editor in the page that `asciimap edit` serves. */

import { createElement } from "../shared/dom";
import { listenForPictures } from "./author-image";
import { mountEditor } from "./mount";
import { httpTransport } from "./session/transport";

const token = new URLSearchParams(location.search).get("token") ?? "";
const element = createElement("div");
document.body.append(element);
const editor = mountEditor(element, httpTransport("api", token));
listenForPictures(editor);

editor.session.state.watch(({ map, unsaved }) => {
  const title = map ? `${map.name} – asciimap` : "asciimap";
  document.title = unsaved.length > 0 ? `• ${title}` : title;
});
