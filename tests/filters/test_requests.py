import pytest

from filters.folding import fold
from filters.requests import MAX_CHARS, Request, requests_in

EXAMPLES = {
    Request.INVOICE: ("Kindly settle the balance.", "请于月底前支付。"),
    Request.PAYMENT: ("I need you to buy five gift cards.", "先幫我轉50000給他。"),
    Request.NEW_ACCOUNT: ("Note our updated banking details.", "我司原账户年审，暂停使用。"),
    Request.LOGIN: ("Log in to see it.", "请登录查看。"),
    Request.PASSWORD: ("Your password expires on Friday.", "请完成身份验证。"),
    Request.MAIL_PASSWORD: ("Open it with your email password.", "请输入邮箱密码。"),
    Request.MAILBOX: ("Your mailbox is almost full.", "邮件系统即将升级。"),
    Request.CLAIM: ("Claim your tax refund.", "扫码领取高温补贴。"),
    Request.CHAT: ("Text me on WhatsApp.", "加一下我的私人微信。"),
    Request.FAVOUR: ("I need a quick favour.", "在办公室吗？"),
    Request.RECORDS: ("Send me all the W-2s.", "把员工花名册发我。"),
    Request.MONEY: ("The bank called.", "货款的事再说。"),
    Request.PRESSURE: ("Log in immediately.", "请务必登录。"),
}


@pytest.mark.parametrize("kind", Request)
def test_each_request_is_found_in_both_languages(kind):
    for text in EXAMPLES[kind]:
        assert kind in requests_in(fold(f"Hello there. {text}"))


@pytest.mark.parametrize(
    "text",
    [
        "We will never ask you to confirm your password.",
        "我们不会要求您输入密码。",
        "The design is urgent, and the catalogue is in the blog index.",
        "x" * MAX_CHARS + " log in",
    ],
)
def test_nothing_is_asked(text):
    assert not requests_in(fold(text))
