"""Each of an admin's and a user's jobs, done in a real browser against a real console."""

import email.policy
import re
import time
from datetime import date, timedelta
from email.message import EmailMessage
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from filters.verdict import Evidence
from harness.loopback import PATIENCE
from harness.pictures import encoded, qr_code
from milterd.policy.outbound import Hold
from milterd.site.operations import Operations
from milterd.site.versions import STARTER, Version
from tests import needs
from tests.console_site import ADMIN, PASSWORD, running_console
from tests.history_site import ANN, BOB, RAW, add, hold

FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
MARKUP = "\"'></title></textarea><img src=x class=planted><script class=planted>x</script>{{7*7}}"
ADVERT = "Subject: 优惠\n\n我司可代*开增值税發票，点数优惠，验证后付款，如有需要请加微信。".encode()
DANGER = (Evidence("FILE_PROGRAM", 9.0, "a.exe is a program"),)
PAGES = ["/", "/mail", "/quarantine", "/lists", "/check", "/models", "/logins", "/audit"]


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    with running_console(tmp_path_factory.mktemp("console")) as console:
        yield console


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=needs.program("chromium"), args=FLAGS)


@pytest.fixture(scope="module")
def session(console, browser):
    with browser.new_context() as context:
        log_in(context.new_page(), console.url + "/")
        return context.storage_state()


@pytest.fixture
def open_tab(console, browser):
    """A test fails if a page asks for anything elsewhere, or breaks its own security policy."""
    contexts, asked, said = [], [], []

    def open_tab(**settings):
        contexts.append(browser.new_context(base_url=console.url, **{"locale": "en"} | settings))
        contexts[-1].set_default_timeout(PATIENCE * 1000)
        contexts[-1].on("request", lambda request: asked.append(request.url))
        contexts[-1].on("console", lambda message: said.append(message.text))
        return contexts[-1].new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert [url for url in asked if not url.startswith((console.url, "data:"))] == []
    assert [text for text in said if "Content Security Policy" in text] == []


@pytest.fixture
def tab(open_tab, session):
    return open_tab(storage_state=session)


def log_in(tab, url):
    tab.goto(url)
    tab.get_by_label("Name").press_sequentially(ADMIN)
    tab.keyboard.press("Tab")
    tab.keyboard.type(PASSWORD)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")


def click(place, name):
    place.get_by_role("button", name=name, exact=True).first.click()


def shows(tab, text):
    expect(tab.locator("main")).to_contain_text(text, timeout=PATIENCE * 1000)


def row(tab, subject):
    return tab.locator(".mail li").filter(has_text=subject)


def from_menu(tab, subject, name):
    row(tab, subject).get_by_label("More actions").click()
    click(row(tab, subject), name)


def lists_of(console, owner=None):
    return {listed.entry: listed.kind for listed in Operations(console.store).lists(owner)}


def tab_to(tab, text):
    for _ in range(60):
        tab.keyboard.press("Tab")
        if tab.evaluate("document.activeElement.innerText").strip() == text:
            return
    pytest.fail(f"the keyboard never reaches {text}")


def test_logging_in_leads_to_the_page_asked_for_and_logging_out_ends_it(open_tab):
    tab = open_tab()
    log_in(tab, "/quarantine")
    expect(tab.locator("h1")).to_have_text("Quarantine")
    click(tab, "Log out")
    expect(tab.locator("h1")).to_have_text("Log in")
    tab.goto("/quarantine")
    expect(tab.locator("h1")).to_have_text("Log in")


def test_finding_a_suppliers_mail_and_releasing_it_by_keyboard_alone(console, tab):
    hold(console.store, subject="三月份的报价单", recipients=("buyer@example.org",))
    hold(console.store, subject="Another", recipients=("buyer@example.org",))
    tab.goto("/mail")
    tab.get_by_label("Subject").fill("报价")
    with tab.expect_navigation():
        tab.keyboard.press("Enter")
    expect(tab.locator(".mail li")).to_have_count(1)
    tab_to(tab, "三月份的报价单")
    with tab.expect_navigation():
        tab.keyboard.press("Enter")
    shows(tab, "Its wording, links and structure")
    tab_to(tab, "Release")
    tab.keyboard.press("Enter")
    shows(tab, "Released to the inbox: 1.")
    assert [delivery.data for delivery in console.sent_to("buyer@example.org")] == [RAW]
    assert [report.spam for report in console.store.reports.all()] == [False]
    expect(tab.get_by_role("button", name="Release")).to_have_count(0)
    tab.goto("/audit")
    expect(tab.locator(".audit li").filter(has_text="Released")).to_contain_text(ADMIN)


def test_filters_and_paging(console, tab):
    yesterday = time.time() - 86_400
    for number in range(52):
        add(console.store, "tag", subject=f"Paged offer {number}")
    add(console.store, "defer", subject="Paged late", at=yesterday)
    tab.goto("/")
    shows(tab, "Deferred since yesterday: 1.")
    tab.get_by_role("link", name="Paged offer 51").click()  # the top campaign
    expect(tab.locator(".mail li")).to_have_count(50)
    tab.get_by_role("link", name="Older").click()
    expect(tab.locator(".what a")).to_have_text(["Paged offer 1", "Paged offer 0"])
    tab.get_by_label("Subject").fill("paged")
    tab.get_by_label("Last day").fill(str(date.today() - timedelta(1)))
    click(tab, "Search")
    expect(tab.locator(".what a")).to_have_text(["Paged late"])


def test_releasing_to_one_recipient(console, tab):
    id = hold(console.store, recipients=("one@example.org", "two@example.org"))
    tab.goto(f"/mail/{id}")
    click(tab, "Release to two@example.org")
    shows(tab, "Released to the inbox: 1.")
    assert Operations(console.store).record(id).held_for == ["one@example.org"]
    assert [d.recipients for d in console.sent_to("two@example.org")] == [["two@example.org"]]


def test_a_selection_is_released_only_by_its_button(console, tab):
    for subject in ("Picked A", "Picked B", "Picked C"):
        hold(console.store, subject=subject, recipients=("many@example.org",))
    tab.goto("/quarantine?subject=picked")
    tab.get_by_role("link", name="Select all").click()
    tab.get_by_role("checkbox", name="Picked B").uncheck()
    tab.get_by_role("checkbox", name="Picked B").press("Enter")
    click(tab.locator(".bulk"), "Spam")
    shows(tab, "Learned as spam: 2.")
    assert not console.sent_to("many@example.org")
    tab.get_by_role("checkbox", name="Picked C").check()
    tab.get_by_role("checkbox", name="Picked B").check()
    click(tab.locator(".bulk"), "Release")
    expect(tab.locator(".what a")).to_have_text(["Picked A"])
    assert len(console.sent_to("many@example.org")) == 2


@pytest.mark.parametrize(("button", "spam"), [("Spam", True), ("Not spam", False)])
def test_teaching_from_a_row_and_undoing_it(console, tab, button, spam):
    subject, before = f"Teach {spam}", console.store.reports.all()
    add(console.store, "tag", ADVERT, subject=subject)
    tab.goto("/mail?subject=teach")
    from_menu(tab, subject, button)
    shows(tab, "Learned as")
    assert [r.spam for r in console.store.reports.all()[len(before) :]] == [spam]
    click(tab, "Undo")
    shows(tab, "Undone.")
    assert console.store.reports.all() == before


def test_it_says_so_when_no_body_was_kept(console, tab):
    tab.goto(f"/mail/{add(console.store, evidence=DANGER)}")
    shows(tab, "Its body was not kept")
    expect(tab.locator("main")).not_to_contain_text("Only an admin can release")
    click(tab, "Spam")
    shows(tab, "Marked, but not learned")


def test_undoing_a_block_brings_back_the_earlier_entry(console, tab):
    add(console.store, subject="Listed", author="row@shop.example")
    tab.goto("/mail?subject=listed")
    from_menu(tab, "Listed", "Allow sender")
    shows(tab, "Allowed: row@shop.example")
    from_menu(tab, "Listed", "Block sender")
    shows(tab, "Blocked: row@shop.example")
    assert lists_of(console)["row@shop.example"] == "block"
    click(tab, "Undo")
    shows(tab, "Undone.")
    assert lists_of(console)["row@shop.example"] == "allow"


def test_a_forged_colleague_is_not_blocked_by_one_click(console, tab):
    tab.goto(f"/mail/{add(console.store, author='boss@example.org')}")
    click(tab, "Block sender")
    shows(tab, "boss@example.org is one of our own")
    assert "boss@example.org" not in lists_of(console)


def test_editing_a_users_lists(console, tab):
    tab.goto("/lists")
    tab.get_by_label("Whose lists").fill(BOB)
    click(tab, "Show")
    shows(tab, f"Lists of {BOB}")
    tab.get_by_label("Blocked senders").fill("A@spam.example，*@*.bulk.example nonsense")
    click(tab, "Block")
    shows(tab, "nonsense is not an address")
    click(tab, "Remove a@spam.example")
    shows(tab, "Removed: a@spam.example")
    assert lists_of(console, BOB) == {"*@*.bulk.example": "block"}
    assert "*@*.bulk.example" not in lists_of(console)


def test_checking_a_pasted_text_and_an_uploaded_picture(tab):
    tab.goto("/check")
    tab.get_by_label("Paste a whole message").fill("通知: 明天下午三点在三楼会议室讨论项目进度。")
    click(tab, "Check")
    shows(tab, "Not spam: it would be delivered.")
    expect(tab.locator(".text")).to_contain_text("通知: 明天")
    tab.get_by_label("Or choose").set_input_files(files("milterd.samples") / "5-picture-advert.eml")
    click(tab, "Check")
    shows(tab, "In its pictures")
    expect(tab.locator("section", has_text="In its pictures")).to_contain_text("验证后付款")


def test_phrases_are_marked_and_links_show_their_real_host(console, tab):
    link = b"\nhttps://bank.example@evil.example/login"
    tab.goto(f"/mail/{hold(console.store, ADVERT + link)}")
    assert tab.locator(".text mark").count() > 1
    expect(tab.locator("section", has_text="really lead").locator("b")).to_have_text("evil.example")
    expect(tab.locator("a[href*='evil']")).to_have_count(0)


def test_rolling_back_and_unpinning(console, tab, model_dir):
    summary = {
        "created": "2026-01-01 03:00",
        "trained": {"ham": 900, "spam": 300, "starter": 0},
        "candidate": {"ham": 200, "ham_flagged": 1, "spam": 80, "spam_caught": 70},
    }
    console.store.versions.add(Version("0123456789ab", STARTER, summary), model_dir, b"", 5)
    tab.goto("/models")
    shows(tab, "87.5%")
    click(tab, "Roll back")
    shows(tab, "Serving, pinned")
    assert console.store.versions.serving() == STARTER
    click(tab, "Unpin, and use the newest")
    shows(tab, "Model 0123456789ab serves")
    assert not console.store.versions.held()
    tab.goto("/check")
    tab.get_by_label("Paste a whole message").fill(ADVERT.decode())
    click(tab, "Check")
    shows(tab, "Spam: it would be")
    expect(tab.locator("main")).not_to_contain_text("STARTER_MODEL")


def test_lifting_a_limit(console, tab):
    console.store.logins.hold("stolen@example.org", Hold("spam", time.time(), 120))
    tab.goto("/")
    tab.locator("p", has_text="may be stolen: 1").get_by_role("link").click()
    shows(tab, "Spam to 120 recipients")
    click(tab, "Lift the limit")
    shows(tab, "No login is limited.")
    assert console.store.logins.holds() == {}


def test_a_user_releases_their_own_mail_and_keeps_their_own_lists(console, open_tab):
    user, bcc = "lin@example.org", "secret@example.org"
    id = hold(console.store, subject="For both", recipients=(user, bcc))
    hold(console.store, subject="A program", recipients=(user,), evidence=DANGER)
    hold(console.store, subject="Not yours", recipients=(bcc,))
    tab = open_tab(viewport={"width": 375, "height": 700})
    tab.goto(console.link_of(user) + "/")
    expect(tab.locator(".what a")).to_have_text(["A program", "For both"])
    expect(row(tab, "A program").get_by_role("button", name="Release")).to_have_count(0)
    tab.get_by_role("link", name="For both").click()
    click(tab, "Allow sender")
    shows(tab, "Allowed: sales@supplier.example")
    click(tab, "中文")
    click(tab, "放行")
    shows(tab, "已放行到收件箱：1 封。")
    assert bcc not in tab.content()
    assert Operations(console.store).record(id).held_for == [bcc]
    tab.get_by_role("link", name="我的黑白名单").click()
    shows(tab, "sales@supplier.example")
    assert lists_of(console, user) == {"sales@supplier.example": "allow"}


def hostile_mail():
    message = EmailMessage()
    message["Subject"] = MARKUP
    message.set_content(f"{MARKUP} http://host.example/{MARKUP}")
    message.add_alternative(
        f"<a href='http://a.example/\"><img class=planted>'>{MARKUP}</a>", "html"
    )
    message.add_attachment(b"MZ", "application", "octet-stream", filename=MARKUP + ".exe")
    code = encoded(qr_code(f"QR {MARKUP}"), "PNG")
    message.add_attachment(code, "image", "png", filename="code.png")
    return message.as_bytes(policy=email.policy.SMTP)


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_markup_in_every_field_stays_text_and_fits_a_phone(console, open_tab, session, locale):
    text = MARKUP + "\0\ud800\u202e" + "W" * 150
    fields = (
        "sender author author_name subject message_id protocol client login queue_id queued_as note"
    )
    values = dict.fromkeys(fields.split(), text) | {"recipients": (ANN, text)}
    evidence = (Evidence(text, 3.0, text), Evidence("FILE_PROGRAM", 4.0, text))
    ids = [hold(console.store, hostile_mail(), evidence=evidence, **values) for _ in range(2)]
    console.store.logins.hold(MARKUP, Hold("spam", time.time(), 100))
    link = console.link_of(ANN)
    tab = open_tab(storage_state=session, locale=locale, viewport={"width": 360, "height": 700})

    def check(has_markup):
        assert tab.locator(".planted, script, main img").count() == 0
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
        shown = tab.locator("main").text_content()
        assert MARKUP in shown or not has_markup
        assert "\u202e" not in shown
        assert bool(re.search("[一-龥]", tab.locator("nav").inner_text())) == (locale != "en")

    for path in (f"/mail?subject={MARKUP}", f"/mail/{ids[0]}", f"{link}/", f"{link}/mail/{ids[0]}"):
        tab.goto(path)
        check(True)
    tab.locator("[value^=block]").click()
    expect(tab.get_by_role("alert")).to_be_visible()
    check(True)
    for path in PAGES:
        tab.goto(path)
        check(path not in ("/lists", "/check", "/models"))
    tab.goto("/check")
    tab.locator("textarea").fill(hostile_mail().decode())
    tab.locator("main .primary").click()
    shows(tab, f"QR {MARKUP}")
    check(True)
    console.store.logins.lift(MARKUP)
