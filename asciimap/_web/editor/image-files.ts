/** Reads an image file of the author's, ready for Python. */

import { createElement } from "../shared/dom";
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS } from "./protocol";

export interface ImageFile {
  name: string;
  file: File;
  width: number;
  height: number;
}

/** How each kind of file begins, in hex. A file's own `type` goes by its name alone. */
const SIGNATURES = {
  "image/png": /^89504e47/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};
export const IMAGE_TYPES = Object.keys(SIGNATURES).join();

const CAMERA_NOTES = /Exif\0\0|eXIf|EXIF|xmpmeta/;
const QUALITY = 0.9;

/** Whether it is meant as a picture, even if it is of no kind that can be one. */
export async function isImage(file: File): Promise<boolean> {
  return file.type.startsWith("image/") || (await typeOf(file)) !== undefined;
}

async function typeOf(file: File): Promise<string | undefined> {
  const start = file.slice(0, 12).arrayBuffer();
  const bytes = new Uint8Array(await start.catch(() => new ArrayBuffer(0))); // Such as a folder.
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(hex))?.[0];
}

/**
 * Does what `_workspace/image_decoding.py` does, which Pyodide cannot: it refuses an image that is
 * damaged or too large, and saves a photograph anew, upright and without where it was taken.
 */
export async function readImage(file: File): Promise<ImageFile> {
  const { name } = file;
  const refusal = (reason: string): Error => new Error(`The picture "${name}" ${reason}`);
  if (file.size > MAX_IMAGE_BYTES) {
    const limit = `${MAX_IMAGE_BYTES / 2 ** 20} MiB`;
    throw refusal(`is over the limit of ${limit}. Scale it down, or save it as JPEG or WebP.`);
  }
  const type = await typeOf(file);
  if (!type) throw refusal("is not a PNG, JPEG or WebP image. Save it as one of those.");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw refusal("is damaged or cut short. Save or copy it again.");
  });
  const { width, height } = bitmap;
  if (width * height > MAX_IMAGE_PIXELS) {
    throw refusal(`is over the limit of ${MAX_IMAGE_PIXELS / 1e6} million pixels. Scale it down.`);
  }
  if (!CAMERA_NOTES.test(await file.text())) return { name, file, width, height };

  const canvas = createElement("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
  if (!blob) throw refusal("is more than this browser can handle. Scale it down.");
  return { name, file: new File([blob], name), width, height };
}
