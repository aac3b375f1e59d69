/**
 * Images, sounds and fonts that a story holds in base 64.
 *
 * They can be nearly all of a large story, and Python has no memory to spare for them. So it gets
 * a short name in the place of each, and they are put back in its replies. `_formats/embedded.py`
 * does the same for the installed commands.
 */

/** A smaller text goes to Python as it is. */
const SMALLEST_TEXT = 4 * 2 ** 20;
const SMALLEST_FILE = 256;

/** The script of an earlier build is passed over, since the maps' pictures are read from it. */
const FILE = /\/\/ asciimap: begin generated.*?asciimap: end generated|;base64,([A-Za-z0-9+/=]+)/gs;
const NAME = /asciimapSetAside\d+x/g;

export class EmbeddedFiles {
  private readonly names = new Map<string, string>();
  private readonly files = new Map<string, string>();

  setAside(text: string): string {
    if (text.length < SMALLEST_TEXT) return text;
    return text.replace(FILE, (found, file?: string) =>
      file && file.length >= SMALLEST_FILE ? `;base64,${this.nameOf(file)}` : found,
    );
  }

  putBack(text: string): string {
    return text.replace(NAME, (name) => this.files.get(name) ?? name);
  }

  /** A file that is not UTF-8 stays as it is, for Python to refuse. */
  async setAsideIn(file: File): Promise<File> {
    if (file.size < SMALLEST_TEXT) return file;
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    const bytes = await file.arrayBuffer();
    try {
      return new File([this.setAside(decoder.decode(bytes))], file.name);
    } catch {
      return file;
    }
  }

  private nameOf(file: string): string {
    const name = this.names.get(file) ?? `asciimapSetAside${this.names.size}x`;
    this.names.set(file, name);
    this.files.set(name, file);
    return name;
  }
}
