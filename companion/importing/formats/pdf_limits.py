"""Subclasses of pdfminer that refuse a PDF before it can use too much memory or time."""

import io
import zlib
from typing import Any

from pdfminer.ascii85 import ascii85decode, asciihexdecode
from pdfminer.converter import PDFPageAggregator
from pdfminer.lzw import LZWDecoder
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFStream
from pdfminer.psparser import literal_name

from companion.importing import limits
from companion.importing.limits import MB, Allowance, Unreadable


class LimitedParser(PDFParser):
    """A parser whose streams measure themselves before they are unpacked."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        refusal = f"it unpacks to over {limits.MOST_PDF_UNPACKED // MB} MB; split it"
        self._allowance = Allowance(limits.MOST_PDF_UNPACKED, refusal)

    def push(self, *objs: Any) -> None:
        super().push(*((at, _Stream(obj, self._allowance) if type(obj) is PDFStream else obj) for at, obj in objs))


class _Stream(PDFStream):
    def __init__(self, stream: PDFStream, allowance: Allowance) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self._allowance = allowance

    def decode(self) -> None:
        data, most = self.rawdata or b"", limits.MOST_PDF_STREAM
        if self.decipher:
            data = self.decipher(self.objid or 0, self.genno or 0, data, self.attrs)
        for name, _ in self.get_filters():
            data = _unpacked(literal_name(name), data, most + 1)
            if len(data) > most:
                raise Unreadable(f"a part of it unpacks to over {most // MB} MB; save it again from a PDF viewer")
        self._allowance.spend(len(data))
        super().decode()


def _unpacked(method: str, data: bytes, most: int) -> bytes:
    if method in ("FlateDecode", "Fl"):
        unpacker, out = zlib.decompressobj(), bytearray()
        for start in range(0, len(data), 4096):
            try:
                out += unpacker.decompress(data[start : start + 4096])
            except zlib.error:
                break
            if len(out) >= most:
                break
        return bytes(out)
    if method in ("LZWDecode", "LZW"):
        out = bytearray()
        for piece in LZWDecoder(io.BytesIO(data)).run():
            out += piece
            if len(out) >= most:
                break
        return bytes(out)
    if method in ("ASCII85Decode", "A85"):
        return ascii85decode(data)
    return asciihexdecode(data) if method in ("ASCIIHexDecode", "AHx") else data


class LimitedAggregator(PDFPageAggregator):
    """Collects a page's letters, and refuses a page that has too many."""

    def turn_page(self) -> None:
        refusal = (
            f"a page of it has over {limits.MOST_ON_A_PAGE:,} letters and figures; save it again from a PDF viewer"
        )
        self._allowance = Allowance(limits.MOST_ON_A_PAGE, refusal)

    def render_char(self, *args: Any, **kwargs: Any) -> float:
        self._allowance.spend(1)
        return super().render_char(*args, **kwargs)

    def begin_figure(self, *args: Any, **kwargs: Any) -> None:
        self._allowance.spend(10)
        super().begin_figure(*args, **kwargs)

    def paint_path(self, *args: Any, **kwargs: Any) -> None:
        """Skip drawings, which are not wanted and are slow to build."""

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        return ""
