"""The file formats, written and read with no code in common with mipgen."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

GRAY, RGB, PALETTE, RGBA = 0, 2, 3, 6

# 16x8, of one color, written by libjpeg.
JPEG = (Path(__file__).parent / "orange.jpg").read_bytes()
JPEG_COLOR = (240, 140, 20, 255)


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(
    width: int,
    height: int,
    pixels: bytes,
    color: int = RGBA,
    depth: int = 8,
    extra: bytes = b"",
    level: int = 6,
) -> bytes:
    """With no pixels, this is a valid header for an image that cannot be decoded."""
    pitch = max(1, len(pixels) // height)
    rows = b"".join(b"\0" + pixels[at : at + pitch] for at in range(0, len(pixels), pitch))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, color, 0, 0, 0))
        + extra
        + chunk(b"IDAT", zlib.compress(rows, level))
        + chunk(b"IEND", b"")
    )


def gray_png(width: int, height: int, value: int = 100) -> bytes:
    return png(width, height, bytes([value]) * width * height, GRAY)


def hdr(width: int, height: int, data: bytes) -> bytes:
    return b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n" % (height, width) + data


def run_length_hdr(width: int, height: int, rgbe: bytes) -> bytes:
    """One color, as one run for each channel of each row."""
    runs = b"".join(bytes([128 + width, channel]) for channel in rgbe)
    return hdr(width, height, (bytes([2, 2, 0, width]) + runs) * height)


def png_rows(file: bytes) -> list[bytes]:
    """Decodes an 8-bit RGBA PNG that has one IDAT chunk, straight after its header."""
    width, height = struct.unpack_from(">II", file, 16)
    data = zlib.decompressobj().decompress(file[41:])
    rows = [bytes(4 + width * 4)]
    for y in range(height):
        method, *filtered = data[y * (width * 4 + 1) : (y + 1) * (width * 4 + 1)]
        row = bytearray(4)
        for x, byte in enumerate(filtered):
            left, up, corner = row[x], rows[-1][x + 4], rows[-1][x]
            paeth = min((abs(left + up - corner - v), i, v) for i, v in enumerate((left, up, corner)))[2]
            row.append((byte + (0, left, up, (left + up) // 2, paeth)[method]) % 256)
        rows.append(bytes(row))
    return [row[4:] for row in rows[1:]]


@dataclass
class Dds:
    size: tuple[int, int]
    format: int
    cube: bool
    # As slices[slice][level].
    slices: list[list[bytes]]


def read_dds(file: bytes) -> Dds:
    """Also checks what the DDS reference requires of the header."""
    magic, size, flags, height, width, pitch, _, levels = struct.unpack_from("<4s7I", file)
    dxgi_format, dimension, misc, array_size = struct.unpack_from("<4I", file, 128)
    caps, caps2 = struct.unpack_from("<2I", file, 108)
    cube = misc == 4
    texel = 16 if dxgi_format == 2 else 4
    assert (magic, size, flags, pitch, dimension) == (b"DDS ", 124, 0x2100F, width * texel, 3)
    assert struct.unpack_from("<2I4s", file, 76) == (32, 4, b"DX10")
    assert caps == (0x401008 if levels > 1 else 0x1008 if cube else 0x1000)
    assert caps2 == (0xFE00 if cube else 0)

    at = 148
    slices: list[list[bytes]] = [[] for _ in range(array_size * (6 if cube else 1))]
    for chain in slices:
        for level in range(levels):
            length = max(1, width >> level) * max(1, height >> level) * texel
            chain.append(file[at : at + length])
            at += length
    assert at == len(file)
    return Dds((width, height), dxgi_format, cube, slices)
