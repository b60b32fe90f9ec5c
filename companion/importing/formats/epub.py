"""Reads an EPUB, which is a zip of HTML files, in the order of its spine. Nothing in it is written to disk."""

import io
import posixpath
import warnings
import zipfile
import zlib
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag

from companion.importing import limits
from companion.importing.extracted_text import ExtractedText, cleaned, squeezed
from companion.importing.formats.markup import read_html, well_formed
from companion.importing.limits import MB, Allowance, Unreadable
from companion.rulebook.decoding import text_of

_ENCRYPTED = "it is encrypted; import a copy that has no password or copy protection"


def read_epub(raw: bytes) -> ExtractedText:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            return _Epub(archive).extract()
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError, OverflowError):
        raise Unreadable("it is a damaged EPUB; fetch or save it again") from None


class _Epub:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._members = {member.filename: member for member in archive.infolist()}
        self._allowance = Allowance(limits.MOST_TEXT, f"its text unpacks to over {limits.MOST_TEXT // MB} MB; split it")
        if len(self._members) > limits.MOST_MEMBERS:
            raise Unreadable(f"it holds over {limits.MOST_MEMBERS:,} files; split it")

    def extract(self) -> ExtractedText:
        roots = [str(root.get("full-path")) for root in self._tags("META-INF/container.xml", "rootfile")]
        packages = [name for name in (*roots, *self._members) if name in self._members and name.endswith(".opf")]
        if not packages:
            raise Unreadable("it is an archive but no EPUB; save the book as PDF, EPUB, HTML or text")
        tags = self._tags(packages[0], "item", "itemref", "title", "reference")
        folder = posixpath.dirname(packages[0])

        def path(tag: Tag) -> str:
            return posixpath.normpath(posixpath.join(folder, unquote(str(tag.get("href", "")))))

        contents = {
            path(tag) for tag in tags if "nav" in str(tag.get("properties")).split() or tag.get("type") == "toc"
        }
        items = {tag.get("id"): path(tag) for tag in tags if tag.get("href")}
        spine = list(
            dict.fromkeys(items[tag.get("idref")] for tag in tags if tag.get("idref") and tag.get("idref") in items)
        )
        spine = [name for name in spine if name not in contents] or spine
        locked = {unquote(str(tag.get("uri"))) for tag in self._tags("META-INF/encryption.xml", "cipherreference")}
        if locked.intersection(spine):
            raise Unreadable(_ENCRYPTED)
        self._allowance.spend(sum(self._members[name].file_size for name in spine if name in self._members))
        pages = [read_html(self._text(name), name).variants[0] for name in spine if name in self._members]
        title = next((tag.get_text() for tag in tags if tag.name.endswith("title")), "")
        notes = [f"Its part {name} is missing." for name in spine if name not in self._members]
        return ExtractedText([[line for page in pages for line in page]], squeezed(cleaned(title)), notes[:5])

    def _text(self, name: str) -> str:
        member = self._members[name]
        if member.flag_bits & 1:
            raise Unreadable(_ENCRYPTED)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("it is packed in a way that EPUB forbids; save it again")
        # A member may hold more than it says, so only that much is asked for.
        with self._archive.open(member) as file:
            return text_of(file.read(member.file_size))

    def _tags(self, name: str, *wanted: str) -> list[Tag]:
        """Return the wanted tags of an XML member. It is parsed as HTML, so that no entity is expanded."""
        if name not in self._members:
            return []
        self._allowance.spend(self._members[name].file_size)
        with warnings.catch_warnings(action="ignore"):
            soup = BeautifulSoup(well_formed(self._text(name)), "html.parser")
        return [tag for tag in soup.find_all(True) if tag.name.rpartition(":")[2] in wanted]
