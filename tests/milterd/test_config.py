import asyncio
import ipaddress
import subprocess
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from filters.errors import InputError
from harness.daemon import MILTERD
from milterd.config import Config, load_config
from milterd.config.addresses import Networks, within
from milterd.config.reference import reference
from milterd.daemon.config_reader import read_config

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "milterd.yaml").write_text(text)
        return load_config(tmp_path / "milterd.yaml")

    return load


def test_the_shipped_file_and_an_empty_one_give_the_defaults(load):
    assert load_config(ROOT / "etc/milterd.yaml") == load("") == load("policy:") == Config()
    assert list(Config().listeners) == ["proxy"]


def test_a_key_with_nothing_under_it_is_empty_and_not_off(load):
    assert load("---\n") == load("model:\nproxy:\npolicy:\n  block:\n    senders:") == Config()
    assert list(load("proxy: null\nmilter:").listeners) == ["milter"]


def test_values_are_read(load, tmp_path):
    config = load(
        "proxy: null\nmilter: {listen: 'unix:/run/m'}\nhttp: {listen: '[::1]:80'}\nmodel: m"
    )
    assert [str(one.listen) for one in config.listeners.values()] == ["unix:/run/m", "[::1]:80"]
    assert config.model == tmp_path / "m"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("policy: {tagat: 5}", "policy.tagat: unknown key; did you mean tag_at?"),
        ("policy: {tag_at: high}", "policy.tag_at: must be a number"),
        ("policy: {tag_at: .nan}", "policy.tag_at: must be a number"),
        ("policy: {tag_at: true}", "policy.tag_at: must be a number"),
        ("policy: {reject_at: 2}", "policy.reject_at: must not be below tag_at"),
        ("policy: {block: {clients: [10.0.0.0/33]}}", "policy.block.clients[0]: must be an IP"),
        ("policy: {block: {senders: a@b.example}}", "policy.block.senders: must be a list"),
        ("policy: {block: {domains: ['*.example']}}", "policy.block.domains: '*.example' is not"),
        ("policy: {recipients: {a.example: {tag: 1}}}", "policy.recipients.a.example.tag: unknown"),
        ('policy: {subject_prefix: "a\\nb"}', "policy.subject_prefix: must be one line"),
        ("workers: 0", "workers: must be at least 1"),
        ("proxy: {mode: before}", "proxy.mode: must be after-queue or before-queue"),
        ("proxy: {next_hop: 'mx.example:25'}", "proxy.next_hop: must be IP:port"),
        ("proxy: {next_hop: 'localhost:10025'}", "proxy.next_hop: is the proxy itself"),
        ("milter: {listen: '127.0.0.1:10025'}", "milter.listen: proxy listens there too"),
        ("workers: 1\nworkers: 2", "line 2: workers: repeated key"),
        ("workers: ]", "line 1: "),
        ("site: {domains: [a@b.example]}", "site.domains: 'a@b.example' is not a domain"),
        ("policy: {allow: {clients: 10.0.0.1}}", "policy.allow.clients: must be a list"),
        (
            "proxy: {mode: before-queue}\npolicy: {authserv_ids: [mx.example.org]}",
            "policy.authserv_ids: before the queue, any sender can forge",
        ),
        ("- workers", "the file: must be a mapping"),
    ],
)
def test_a_mistake_is_refused_by_name(load, text, complaint):
    with pytest.raises(InputError) as refusal:
        load(text)
    assert f"milterd.yaml: {complaint}" in str(refusal.value)


def test_a_reload_reads_the_same_config_as_a_start(load, tmp_path):
    config = load(
        "site: {domains: [例子.example]}\npolicy:\n  recipients: {A.example: {tag_at: 9}}\n"
        '  block: {senders: [A@b.example], domains: [], clients: ["::/8"], phrases: ["a\\nb", 票]}'
    )
    again = asyncio.run(read_config(tmp_path / "milterd.yaml"))
    assert again == config
    assert vars(again.policy.block)["names"] == {"a@b.example"}
    assert (vars(again.policy.allow)["names"], again.site.names) == (set(), {"xn--fsqu00a.example"})


def test_an_endless_file_is_refused():
    with pytest.raises(InputError, match="/dev/zero: is larger than 64 MB"):
        load_config(Path("/dev/zero"))


@given(st.ip_addresses(), st.ip_addresses(), st.integers(0, 128), st.booleans())
def test_networks_agree_with_the_standard_library(address, other, prefix, near):
    assume(not getattr(address, "ipv4_mapped", None))
    base = type(address)(int(address) ^ 1 << prefix % 32) if near else other
    network = ipaddress.ip_network(f"{base}/{prefix % (base.max_prefixlen + 1)}", strict=False)
    assert within(str(address), Networks.of([network])) is (address in network)


@pytest.mark.parametrize("protocol", ["proxy", "milter", "spamd", "http"])
@pytest.mark.parametrize("address", ["0.0.0.0:2525", "[::]:2525", "192.0.2.1:2525"])
def test_listening_beyond_loopback_needs_a_guard(load, protocol, address):
    with pytest.raises(InputError, match=f"{protocol}.listen: .* beyond loopback"):
        load(f"{protocol}: {{listen: '{address}'}}")
    guarded = load(f"{protocol}: {{listen: '{address}', allow_clients: [192.0.2.0/24]}}")
    assert guarded.listeners[protocol].admits("192.0.2.9")
    assert not guarded.listeners[protocol].admits("198.51.100.9")


def test_the_reference_is_current():
    stale = "run: python -m milterd.config.reference > docs/config.md"
    assert (ROOT / "docs/config.md").read_text() == reference(), stale


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("model: {model}", 0, "proxy on 127.0.0.1:10025"),
        ("model: nowhere", 2, "nowhere"),
        ("milter: {{socket_group: no-such-group}}", 2, "no group named no-such-group"),
        ('policy: {{block: {{phrases: ["\\u200b"]}}}}', 2, "policy.block.phrases"),
    ],
)
def test_configtest_really_loads(tmp_path, model_dir, text, status, said):
    path = tmp_path / "milterd.yaml"
    path.write_text("state_dir: state\n" + text.format(model=model_dir))
    done = subprocess.run([*MILTERD, "configtest", "-c", path], capture_output=True, text=True)
    assert done.returncode == status
    assert said in done.stdout + done.stderr
