"""Sources as Visual Studio saves them."""

from project import EARLY_RETURN, FLAGS, INCLUDE, ProjectTest, leaky

PLAIN = (INCLUDE + 'auto text = L"@"; // @\n' + leaky()).replace("\n", "\r\n")


class Encodings(ProjectTest):
    def fixed(self, contents, *flags):
        self.write("a.cpp", contents)
        self.write_database([*FLAGS, *flags])
        run = self.audit("--fix", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        return (self.root / "a.cpp").read_bytes()

    def test_the_same_fix_in_the_same_encoding(self):
        expected = self.fixed(PLAIN).decode()
        self.assertIn("ComPtr<ID3D12Fence> fence", expected)
        for mark, encoding, word, flags in (
            ("\ufeff", "utf-8", "é表", []),
            ("\ufeff", "utf-16-le", "é表😀", []),
            ("\ufeff", "utf-16-be", "é表😀", []),
            ("", "cp1252", "é“", []),
            # Two of its bytes happen to be UTF-8.
            ("", "gbk", "围栏创建", []),
            # Its second byte is a backslash.
            ("", "cp932", "表", ["-finput-charset=shift_jis"]),
        ):
            with self.subTest(encoding):
                before, after = (
                    (mark + text.replace("@", word)).encode(encoding) for text in (PLAIN, expected)
                )
                self.assertEqual(self.fixed(before, *flags), after)

    def test_utf8_and_stray_bytes_in_one_file(self):
        def mixed(text):
            return text.encode().replace(b"@", b"\xe9")

        text = (
            INCLUDE
            + "int größe = sizeof L'é';\n"
            + leaky().replace("{\n", "{\n  größe = '@' + sizeof L\"é@\";\n", 1)
        )
        self.assertEqual(self.fixed(mixed(text)), mixed(self.fixed(text).decode()))

    def test_a_character_of_a_code_page_fits_a_char(self):
        text = INCLUDE + leaky().replace("{\n", "{\n  static_assert('é' != 'è', \"\");\n", 1)
        for flags in ([], ["-finput-charset=windows-1252"]):
            self.assertIn(b"ComPtr<ID3D12Fence> fence", self.fixed(text.encode("cp1252"), *flags))

    def test_half_a_character_does_not_continue_a_comment(self):
        text = INCLUDE + "// 機能\r\n" + leaky()
        expected = self.fixed(text).decode()
        self.assertEqual(self.fixed(text.encode("cp932")), expected.encode("cp932"))

    def test_a_file_that_cannot_be_read_is_named_and_vetoes_fixes(self):
        self.copy_fixture()
        self.assertIn("+++ b/Renderer.h", self.audit("--diff", status=1).text)
        self.write("Other.cpp", "#include <Renderer.h>\n".encode("utf-32"))
        self.write_database()
        run = self.audit("--diff", status=2)
        self.assertRegex(run.stderr, "Other.cpp.*UTF-32")
        self.assertNotIn("+++ b/Renderer.h", run.text)

    def test_an_unknown_character_set(self):
        self.write("a.cpp", PLAIN.replace("@", "é").encode("cp1252"))
        self.write_database([*FLAGS, "-finput-charset=nonesuch"])
        self.assertIn(
            "character set that its command names is unknown", self.audit(status=2).stderr
        )
