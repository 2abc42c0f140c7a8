"""Model-written messages that the starter and the tests' own model both judge rightly."""

from email.message import EmailMessage
from email.policy import SMTP


def compose(subject, body, sender="sender@sender.example", subtype="plain"):
    message = EmailMessage(SMTP)
    message["From"] = sender
    message["To"] = "user@site.example"
    message["Subject"] = subject
    message.set_content(body, subtype, cte="8bit" if len(body) < 300 else "base64")
    return message


INVOICE_ADVERT = (
    "贵公司负责人您好!我公司现有多余发票可向外代开,有增值税发票、普通商品销售发票、运输发票、"
    "广告发票,点数优惠,可验证后付款。欢迎来电洽谈,联系人:陈经理,手机:13800138000。如有打扰请见谅。"
)
MEETING_NOTE = (
    "小王,昨天会上说的那个测试报告我看过了,第二节的数据好像不太对,我把意见写在文档里了。"
    "你下午有空的话我们再对一下,周五之前改完就行。"
)
PILL_ADVERT = (
    "Lose 30 pounds in 30 days, guaranteed! Cheap pills with no prescription needed.\n"
    "Order now and get 80% off plus free discreet shipping. Limited time offer!\n"
    "Click here: http://cheap-pills.example/order  To be removed, reply REMOVE."
)
PATCH_NOTE = (
    "I had a look at your patch last night. The second test still fails on my machine,\n"
    "but I think that's my setup. Shall we go through it after the meeting tomorrow?"
)
SPAM_ZH = compose("优惠代开发票", INVOICE_ADVERT).as_bytes()
SPAM_EN = compose("Lose weight now, 80% off!", PILL_ADVERT).as_bytes()
HAM_ZH = compose("Re: 测试报告", MEETING_NOTE).as_bytes()
HAM_EN = compose("Re: the parser patch", PATCH_NOTE).as_bytes()
GTUBE = compose(
    "Test", "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"
).as_bytes()
