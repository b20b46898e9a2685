/** A picture as the browser sees it. */

/** The file as an image, or null if the browser cannot show it. Its pixels are not yet decoded. */
export async function imageOf(file: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.src = URL.createObjectURL(file);
  const isShown = await loaded;
  URL.revokeObjectURL(image.src);
  return isShown ? image : null;
}

/** A file without a type is known by its contents. */
export const isPicture = async (file: File): Promise<boolean> =>
  file.type.startsWith("image/") || (await imageOf(file)) !== null;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Draws `area` of an image, shrunk if it has more than `mostPixels`. */
export function drawn(image: HTMLImageElement, area: Area, mostPixels: number) {
  const scale = Math.min(1, Math.sqrt(mostPixels / (area.width * area.height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(area.width * scale));
  canvas.height = Math.max(1, Math.round(area.height * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The picture could not be drawn.");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, -area.x * scale, -area.y * scale, image.width * scale, image.height * scale);
  return { canvas, pen, scale };
}
