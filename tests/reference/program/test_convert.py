"""Images in, DDS and preview out. The expected values are written out, not computed."""

import struct
import unittest

import images
from harness import UNDER_WINE, ProgramTest
from images import GRAY, PALETTE, RGB, Dds, chunk, gray_png, png

RGBA32F, RGBA8, RGBA8_SRGB = 2, 28, 29


class ConvertTest(ProgramTest):
    def convert(self, *files: bytes, flags: tuple[str, ...] = ()) -> Dds:
        names = [self.save(f"image{index}", file) for index, file in enumerate(files)]
        self.mipgen(*names, "-o", "out.dds", *flags)
        return images.read_dds(self.load("out.dds"))

    def assert_near(self, actual: bytes, expected: tuple[int, ...], tolerance: int) -> None:
        errors = [abs(a - e) for a, e in zip(actual, expected, strict=True)]
        self.assertLessEqual(max(errors), tolerance, list(actual))

    def test_odd_sizes_are_weighed_by_area(self) -> None:
        for size in (5, 1), (1, 5):
            dds = self.convert(png(*size, bytes([10, 20, 100, 200, 250]), GRAY))
            self.assertEqual((dds.size, dds.format, dds.cube), (size, RGBA8, False))
            reds = [list(level[::4]) for level in dds.slices[0]]
            self.assertEqual(reds, [[10, 20, 100, 200, 250], [32, 200], [116]])

    def test_channels_keep_their_order(self) -> None:
        dds = self.convert(png(2, 1, bytes([10, 20, 30, 40, 30, 60, 90, 120])))
        self.assertEqual(list(dds.slices[0][1]), [20, 40, 60, 80])

    def test_one_texel(self) -> None:
        self.assertEqual(self.convert(gray_png(1, 1, 7)).slices, [[bytes([7, 7, 7, 255])]])

    def test_the_largest_side(self) -> None:
        chain = self.convert(gray_png(16384, 1, 7)).slices[0]
        self.assertEqual((len(chain), list(chain[-1])), (15, [7, 7, 7, 255]))

    def test_srgb_filters_in_linear_light(self) -> None:
        dds = self.convert(png(2, 1, bytes([0] * 4 + [255] * 4)), flags=("--srgb",))
        self.assertEqual(dds.format, RGBA8_SRGB)
        self.assert_near(dds.slices[0][1], (188, 188, 188, 128), 1)

    def test_every_kind_of_png_gives_the_same_file(self) -> None:
        plain = png(2, 1, bytes([0, 0, 0, 255, 255, 255, 255, 255]))
        expected = self.convert(plain)
        for kind, file in {
            "RGB": png(2, 1, bytes([0] * 3 + [255] * 3), RGB),
            "1-bit gray": png(2, 1, b"\x40", GRAY, depth=1),
            "palette": png(2, 1, b"\1\0", PALETTE, extra=chunk(b"PLTE", b"\xff\xff\xff\0\0\0")),
            "long metadata": png(2, 1, b"\0\xff", GRAY, extra=chunk(b"tEXt", b"Comment\0" + b"x" * 5000)),
            "bytes after the end": plain + b"\r\n" * 100,
        }.items():
            with self.subTest(kind):
                self.assertEqual(self.convert(file), expected)

    def test_16_bit_png_keeps_its_precision(self) -> None:
        dds = self.convert(png(2, 1, struct.pack(">2H", 1000, 1002), GRAY, depth=16))
        self.assertEqual(dds.format, RGBA32F)
        self.assertAlmostEqual(struct.unpack("<4f", dds.slices[0][1])[0] * 65535, 1001, places=2)

    def test_jpeg(self) -> None:
        dds = self.convert(images.JPEG)
        self.assertEqual((dds.size, dds.format), ((16, 8), RGBA8))
        self.assert_near(dds.slices[0][-1], images.JPEG_COLOR, 2)

    def test_hdr_keeps_values_above_one(self) -> None:
        # The exponent 137 doubles the mantissas.
        flat = images.hdr(2, 1, bytes([100, 40, 0, 137, 200, 60, 2, 137]))
        for file in flat, images.run_length_hdr(16, 4, bytes([150, 50, 1, 137])):
            dds = self.convert(file)
            self.assertEqual(dds.format, RGBA32F)
            self.assertEqual(struct.unpack("<4f", dds.slices[0][-1]), (300, 100, 2, 1))

    def test_arrays_and_cubes_keep_the_order_of_their_inputs(self) -> None:
        shades = [10, 20, 30, 40, 50, 60]
        for flags in (), ("--cube",):
            dds = self.convert(*(gray_png(4, 4, shade) for shade in shades), flags=flags)
            self.assertEqual(dds.cube, bool(flags))
            self.assertEqual([chain[2][0] for chain in dds.slices], shades)

    def test_earlier_results_are_replaced_whatever_they_showed(self) -> None:
        self.save("texture", b"")
        results = set()
        for width, height, slices in (1, 1, 1), (1, 9, 2), (33, 2, 3), (37, 22, 1), (2, 1, 1), (4, 4, 1):
            image = self.save("in.png", gray_png(width, height))
            self.mipgen(*[image] * slices, "-o", "texture", "--preview", "chain.png")
            results |= {self.load("texture"), self.load("chain.png")}
        self.assertEqual(len(results), 12)

    def test_preview_stacks_the_levels_beside_the_first(self) -> None:
        self.save("in.png", png(4, 2, bytes([0, 40, 80, 120] * 2), GRAY))
        self.mipgen("in.png", "--preview", "out.png")
        rows = images.png_rows(self.load("out.png"))
        self.assertEqual(list(rows[0][::4]), [0, 40, 80, 120, 20, 100])
        self.assertEqual(list(rows[1][::4]), [0, 40, 80, 120, 60, 0])
        self.assertEqual(list(rows[1][3::4]), [255] * 5 + [0])

    def test_paths_with_spaces_and_accents(self) -> None:
        (self.folder / "Mes créations").mkdir()
        self.mipgen(self.save("Mes créations/石 (1).PNG", gray_png(2, 2)), "-o", "Mes créations/石 ü.dds")
        self.assertEqual(images.read_dds(self.load("Mes créations/石 ü.dds")).size, (2, 2))

    @unittest.skipIf(UNDER_WINE, "Wine does not show links as links")
    def test_an_output_that_is_a_link_stays_one(self) -> None:
        (self.folder / "out.dds").symlink_to(self.save("real.dds", b"old"))
        self.convert(gray_png(2, 2))
        self.assertEqual(images.read_dds(self.load("real.dds")).size, (2, 2))

    def test_a_run_says_what_it_used_and_did(self) -> None:
        self.assertRegex(
            self.mipgen(self.save("in.png", gray_png(4, 4)), "-o", "out.dds"),
            f"^runtime: {'Wine' if UNDER_WINE else 'vkd3d'} .+\nadapter: .+\n"
            r"counters: tracker, device reference count \(no debug layer here\)\n"
            "GenerateMips started: 4x4, 3 levels.*\nGenerateMips succeeded.*\nwrote out.dds\n",
        )
