import random
import re

import pytest

from filters.folding import fold
from filters.request_wording import ACTIONS, RULES
from filters.request_words import WORDS
from filters.requests import MAX_CHARS, Request, requests_in

EXAMPLES = {
    Request.INVOICE: ("Kindly settle the balance.", "请于月底前支付。"),
    Request.PAYMENT: ("The funds have to go out today.", "先幫我轉五萬給他。"),
    Request.NEW_ACCOUNT: ("Note our updated banking details.", "我司原账户停用，货款另付。"),
    Request.PAYEE: ("Wire it to the account below.", "卡号6200 0000 1111 2222。"),
    Request.GIFT_CARDS: ("I need you to buy five gift cards.", "去买十张京东卡。"),
    Request.FEE: ("Pay the tender fee first.", "需先缴纳保证金。"),
    Request.GOODS: ("Please release the container.", "请把这票电放。"),
    Request.REROUTE: ("Amend the consignee.", "收货人改一下。"),
    Request.LOGIN: ("Log in to see it.", "请登录查看。"),
    Request.PASSWORD: ("Your password expires on Friday.", "请完成身份验证。"),
    Request.PRIVATE: ("Enter your card number.", "请填写身份证号。"),
    Request.DISCLOSE: ("Reply with your password.", "把验证码告诉我。"),
    Request.MAIL_PASSWORD: ("Open it with your email password.", "请输入邮箱密码。"),
    Request.MAILBOX: ("Your mailbox is full. Click to fix it.", "郵件系統即將升級，請登入。"),
    Request.CLAIM: ("Claim your tax refund.", "扫码领取高温补贴。"),
    Request.CHAT: ("Text me on WhatsApp.", "加一下我的私人微信。"),
    Request.FAVOUR: ("I need a favour. Let me know.", "在办公室吗？"),
    Request.RECORDS: ("Send me all the W-2s.", "把员工花名册发我。"),
    Request.OPEN: ("Click it.", "請點擊。"),
    Request.MONEY: ("The bank called.", "钱的事再说。"),
    Request.SUM: ("It comes to $400.", "一共三万。"),
    Request.ALARM: ("It will be deleted.", "即将停用。"),
    Request.PRESSURE: ("Do it immediately.", "请务必登录。"),
    Request.SECRECY: ("Keep this confidential.", "不要打电话。"),
    Request.EXCUSE: ("Our account is frozen, so use this one.", "改打到法人账户。"),
    Request.ASSURES: ("Call us to be sure.", "户名不变。"),
    Request.AS_STAFF: ("To all staff.", "各位同事："),
    Request.AS_OUTSIDER: ("I saw your booth.", "贵司的产品。"),
    Request.SENT_BY_CHIEF: ("Your CEO gave me your name.", "陈总让我联系你。"),
    Request.WARNS: ("Is this a scam?", "这是骗子吧？"),
}


@pytest.mark.parametrize("kind", Request)
def test_each_request_is_found_in_both_languages(kind):
    for text in EXAMPLES[kind]:
        assert kind in requests_in(fold(f"Hello there. {text}"))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("We will never ask you to confirm your identity.", Request.PASSWORD),
        ("我们不会要求您登录。", Request.LOGIN),
        ("They'll confirm the order and pay the deposit.", Request.PAYMENT),
        ("货款已经汇出。", Request.PAYMENT),
        ("Please pay attention today.", Request.PAYMENT),
        ("请马上转发并打印。", Request.PAYMENT),
        ("The catalog index is new.", Request.LOGIN),
        ("The design is new, the bank is closer.", Request.NEW_ACCOUNT),
        ("The deposit will come from a new account.", Request.NEW_ACCOUNT),
        ("Are you free on Thursday?", Request.FAVOUR),
        ("The price is $4.", Request.SUM),
        ("Thanks. On Monday, Ann wrote: Please pay today.", Request.PAYMENT),
        ("x" * MAX_CHARS + " log in", Request.LOGIN),
    ],
)
def test_what_only_looks_like_a_request(text, kind):
    assert kind not in requests_in(fold(text))


def test_rules_and_words_name_the_same_ideas():
    used = set(re.findall(r"\w+", " ".join([*RULES.values(), ACTIONS])))
    assert used | {"own", "never", "nothing"} == set(re.findall(r"(?m)^(\w+):", WORDS))


def test_the_words_are_in_folded_form():
    assert [word for word in re.findall(r"\w+", WORDS) if fold(word) != word] == []


def test_any_text_can_be_read():
    chance, pieces = random.Random(0), [*WORDS.split(), "\udcff", "\0", ". ", "。", "?"]
    for _ in range(100):
        assert requests_in(" ".join(chance.choices(pieces, k=300))) <= set(Request)
