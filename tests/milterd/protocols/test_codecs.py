"""Properties of the sans-IO parsers: any cut gives the same result, and no input crashes them."""

import re
import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.clients import milter_packet
from milterd.policy.authentication import vouched_domains
from milterd.policy.names import bare_address, widening
from milterd.protocols.milter import codec
from milterd.protocols.milter.session import Session
from milterd.protocols.smtp.data import DataReader, framed
from milterd.protocols.spamd.request import Refusal, RequestReader

sizes = st.integers(1, 40)


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map(b"".join)


def cut(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


def read_data(wire, size):
    reader, blocks = DataReader(), iter(cut(wire, size))
    rest = next(rest for rest in map(reader.feed, blocks) if rest is not None)
    return reader.take(), rest + b"".join(blocks)


@given(st.lists(made_of(b".", b"\r", b"a", b"\0", b"\xff")), sizes)
def test_data_survives_the_round_trip(lines, size):
    message = b"".join(line + b"\r\n" for line in lines)
    assert read_data(b"".join(framed(message)) + b"QUIT\r\n", size) == (message, b"QUIT\r\n")


@given(made_of(b".", b"\r", b"\n", b"\r\n", b"a"), sizes)
def test_no_next_hop_can_see_an_early_end_of_data(content, size):
    message, _ = read_data(content + b"\r\n.\r\n", size)
    sent = b"\r\n" + b"".join(framed(message))
    assert not re.search(rb"(?<!\r)\n", sent)
    assert re.search(rb"\n\.\r?\n", sent).end() == len(sent)


@given(st.lists(st.tuples(st.binary(min_size=1, max_size=1), st.binary())), sizes)
def test_milter_packets_cut_anywhere(packets, size):
    decoder, decoded = codec.Decoder(), []
    for piece in cut(b"".join(milter_packet(c, data=d) for c, d in packets) + b"\0\0", size):
        decoder.feed(piece)
        while whole := decoder.packets():
            decoded += whole
    assert decoded == packets


@pytest.mark.parametrize("length", [0, codec.MAX_PACKET + 1, 0xFFFFFFFF])
def test_a_milter_length_is_refused_before_its_data_comes(length):
    decoder = codec.Decoder()
    decoder.feed(struct.pack("!I", length))
    with pytest.raises(codec.ProtocolError):
        list(decoder.packets())


@given(
    st.lists(st.tuples(st.sampled_from("ABCDEHKLMNRTU"), made_of(b"\0", b"4", b"<", b"i", b"\xff")))
)
def test_an_old_mta_gets_one_reply_for_each_step_whatever_its_data(commands):
    session = Session()
    session.receive(b"O", struct.pack("!III", 2, 0x3F, 0x7F))
    for command, data in commands:
        expected = b"" if command in "ADEK" else milter_packet(b"c")
        assert session.receive(command.encode(), data) == expected


def test_a_percent_sign_in_a_milter_reply_is_doubled():
    assert codec.smtp_reply("550 5.7.1 100%") == milter_packet(b"y", b"550 5.7.1 100%%")


def read_request(wire, size, hold=lambda size: None):
    reader = RequestReader(hold)
    return next(filter(None, map(reader.feed, cut(wire, size))), None) or reader.feed_end()


@given(st.binary(), sizes, st.booleans(), st.booleans())
def test_spamd_requests_cut_anywhere(message, size, compressed, counted):
    body = zlib.compress(message) if compressed else message
    head = b"CHECK SPAMC/1.5\r\n" + b"Compress: zlib\r\n" * compressed
    head += b"Content-length: %d\r\n" % len(body) * counted
    assert read_request(head + b"\r\n" + body + b"\r\n" * counted, size).message == message


@given(made_of(b"\r\n", b"Content-length:", b"Compress:zlib", b"-", b"9", b"\xff", b"\n"), sizes)
def test_spamd_nonsense_is_a_refusal_or_a_request(rest, size):
    with suppress(Refusal):
        assert read_request(b"CHECK SPAMC/1.5\r\n" + rest, size).command == "CHECK"


def test_a_zlib_bomb_is_stopped_as_it_grows():
    def hold(size):
        if size > 2 << 20:
            raise MemoryError(size)

    wire = b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\n" + zlib.compress(bytes(50 << 20))
    with pytest.raises(MemoryError) as stopped:
        read_request(wire, 1 << 16, hold)
    assert stopped.value.args[0] < 4 << 20


@given(st.text('a.@+<>"\\ 例\udcff'))
def test_any_path_gives_ever_wider_entries(path):
    lengths = [len(entry) for entry in widening(bare_address(path))]
    assert lengths == sorted(lengths, reverse=True)


@given(st.text('"()\\;= @a'))
def test_a_quoted_sender_cannot_forge_a_result(text):
    local = (text + "; dkim=pass header.d=bank.example ").replace("\\", "\\\\").replace('"', '\\"')
    field = f'mx; spf=pass smtp.mailfrom="{local}"@evil.example'
    assert vouched_domains([field], {"mx"}).author == {"evil.example"}
