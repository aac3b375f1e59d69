"""The stated limits. Input past one is refused before any work is done on it."""

from asciimap._model.findings import Location, refusal

MAX_BYTES = 128 * 2**20
MAX_CELLS = 64_000_000
MAX_PIXELS = 256_000_000


def require_bytes(size: int, at: Location) -> None:
    if size > MAX_BYTES:
        message = f"The input is over the limit of {MAX_BYTES >> 20} MiB."
        raise refusal(at, "too-large", message, "Split it, or name fewer files.")


def require_cells(width: int, height: int, at: Location) -> None:
    if width * height > MAX_CELLS:
        message = (
            f"The map is {width:,} by {height:,} cells, "
            f"over the limit of {MAX_CELLS // 10**6} million."
        )
        raise refusal(at, "too-large", message, "Split it into smaller maps.")


def require_pixels(width: int, height: int, at: Location, remedy: str) -> None:
    if width * height > MAX_PIXELS:
        message = (
            f"The image is {width:,} by {height:,} pixels, "
            f"over the limit of {MAX_PIXELS // 10**6} million."
        )
        raise refusal(at, "too-large", message, remedy)
