"""Each mistake gets one line and exit status 2, and changes no file."""

import struct
import unittest
from pathlib import Path

import images
from harness import UNDER_WINE, ProgramTest, command
from images import GRAY, gray_png, png


class BadInputTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.save("good.png", gray_png(64, 64))
        self.save("out.dds", b"an earlier result")

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refuses(self, message: str, *arguments: str, launcher: tuple[str, ...] = ()) -> None:
        before = self.files()
        result = self.expect(2, *launcher, *command(), *arguments)
        self.assertRegex(result.stderr, rf"\Amipgen: .*{message}.*\n\Z")
        self.assertEqual(self.files(), before)

    def refuses_image(self, message: str, file: bytes) -> None:
        self.refuses(f"'in'.*{message}", self.save("in", file), "-o", "out.dds", "--preview", "new.png")

    def test_missing_image(self) -> None:
        self.refuses("'absent.png': No such file", "absent.png", "-o", "new.dds")
        self.refuses("'.': it is not a regular file", ".", "-o", "new.dds")

    def test_not_an_image(self) -> None:
        self.refuses_image("empty", b"")
        self.refuses_image("not a PNG, JPEG or HDR", b"version https://git-lfs.github.com/spec/v1\n")

    def test_truncated_image(self) -> None:
        for kind, file in {
            "PNG": gray_png(16, 16),
            "JPEG": images.JPEG,
            "HDR": images.hdr(4, 16, bytes([128, 64, 32, 129]) * 64),
            "run-length HDR": images.run_length_hdr(16, 16, bytes([128, 64, 32, 129])),
        }.items():
            for length in 12, len(file) // 2, len(file) - 7, len(file) - 4, len(file) - 1:
                with self.subTest(kind, length=length):
                    self.refuses_image("truncated", file[:length])

    def test_oversized_image_is_refused_from_its_header(self) -> None:
        size_at = images.JPEG.index(b"\xff\xc0") + 5
        jpeg = images.JPEG[:size_at] + struct.pack(">2H", 8, 20000) + images.JPEG[size_at + 4 :]
        self.refuses_image("20000x8, .* at most 16384", jpeg)
        self.refuses_image("1x16385, .* at most 16384", png(1, 16385, b""))
        self.refuses_image("100000x100000, .* at most 16384", png(100000, 100000, b""))
        self.refuses_image("16385x2, .* at most 16384", images.hdr(16385, 2, b""))
        self.refuses_image("4096 MiB, and the limit is 1024", images.hdr(16384, 16384, b""))

    def test_too_many_images(self) -> None:
        self.refuses("1 to 2048 images, not 2049", *["good.png"] * 2049, "-o", "out.dds")

    def test_cube_faces_that_do_not_fit(self) -> None:
        five = ["--cube", "-o", "out.dds", *["good.png"] * 5]
        self.refuses("6 faces, not 5", *five)
        self.refuses("64x64 8-bit, but 'small' is 8x8", *five, self.save("small", gray_png(8, 8)))
        self.refuses("but 'deep' is 64x64 16-bit", *five, self.save("deep", png(64, 64, b"", GRAY, 16)))
        self.refuses("must be square", "--cube", "-o", "out.dds", *[self.save("wide", gray_png(8, 4))] * 6)

    def test_unwritable_output(self) -> None:
        self.refuses("cannot write 'absent/new.dds'", "good.png", "-o", "absent/new.dds")
        self.refuses(
            "cannot write 'absent/new.png'", "good.png", "-o", "out.dds", "--preview", "absent/new.png"
        )
        self.refuses("cannot write '.': it is not a regular file", "good.png", "-o", ".")

    def test_output_that_would_replace_another_file_of_the_job(self) -> None:
        self.refuses("also an input", "good.png", "--preview", "./good.png")
        self.refuses("the other output", "good.png", "-o", "new", "--preview", "new")

    def test_output_that_would_replace_a_file_of_another_kind(self) -> None:
        # What the shell makes of `-o *.png` and `--preview *.png`.
        both = (self.save("first.png", gray_png(64, 64)), "good.png")
        self.refuses("'first.png': it exists and is not a DDS file", "-o", *both)
        self.refuses("'first.png': it exists and is not a preview", "--preview", *both)
        self.refuses("not a DDS file", "good.png", "-o", self.save("notes", b"to do"))
        self.refuses("not a preview", "good.png", "--preview", "out.dds")

    def test_image_that_only_resembles_a_preview(self) -> None:
        # Of a preview's size, and compressed as stb does.
        def lookalike(row: bytes) -> str:
            return self.save("sprite.png", png(12, 8, row * 8, level=5))

        opaque = b"\xff" * 4
        self.refuses("not a preview", "good.png", "--preview", lookalike(opaque * 12))
        self.refuses("not a preview", "good.png", "--preview", lookalike(opaque * 8 + bytes(16)))

    @unittest.skipIf(UNDER_WINE, "the limit would hit Wine's own files")
    def test_disk_that_fills_up(self) -> None:
        # The preview fits in 8 KiB and the DDS does not.
        self.environment["MESA_SHADER_CACHE_DISABLE"] = "true"
        launcher = ("bash", "-c", 'trap "" XFSZ; ulimit -f 8; exec "$@"', "bash")
        arguments = ("good.png", "-o", "out.dds", "--preview", "new.png")
        self.refuses("cannot write 'out.dds': File too large", *arguments, launcher=launcher)

    def test_missing_driver(self) -> None:
        self.environment["VK_ICD_FILENAMES"] = str(self.folder / "absent.json")
        self.refuses("no usable .* driver", "good.png", "-o", "out.dds")

    def test_missing_debug_layer(self) -> None:
        self.refuses("no debug layer", "--sweep", "--require-debug-layer")

    def test_wrong_command_line(self) -> None:
        self.refuses("give an image")
        self.refuses("name the file to write", "good.png")
        self.refuses("--repeat.* 0 ", "--repeat", "0")
        self.refuses("excludes", "--sweep", "good.png")
        self.refuses("--fast", "--fast")
