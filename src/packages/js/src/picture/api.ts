/** What both entry points for pictures export besides `readPicture`. */

export { EurekaError } from "../error.js";
export type { Picture, PictureCell } from "../generated/types.js";
export type { PictureFile, PictureOptions } from "./request.js";
