import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.document import Document
from filters.properties import Contact, Properties, find_contacts, measure_properties
from filters.properties.numbers import passes_luhn
from training.segmentation.dictionary import jieba_dictionary

DICTIONARY = jieba_dictionary()


def properties(text):
    return measure_properties(Document.of_text(text), DICTIONARY)


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("找王经理13800138000", "mobile", "13800138000"),
        ("138-0013-8000", "mobile", "13800138000"),
        ("+86 138 0013 8000", "mobile", "13800138000"),
        ("(+86)138.0013.8000", "mobile", "13800138000"),
        ("１３８００１３８０００", "mobile", "13800138000"),
        ("138　0013　8000", "mobile", "13800138000"),
        ("TEL13800138000", "mobile", "13800138000"),
        ("13800138000万经理", "mobile", "13800138000"),
        ("2024-05-01 13800138000", "mobile", "13800138000"),
        ("1.13800138000", "mobile", "13800138000"),
        ("0912-345-678", "mobile", "0912345678"),
        ("+886 912 345 678", "mobile", "0912345678"),
        ("+852 9123 4567", "mobile", "91234567"),
        ("請打 9123 4567", "mobile", "91234567"),
        ("WhatsApp: 9123 4567", "mobile", "91234567"),
        ("(852) 2123-4567", "telephone", "21234567"),
        ("電話：21234567", "telephone", "21234567"),
        ("010-62345678", "telephone", "01062345678"),
        ("010—62345678", "telephone", "01062345678"),
        ("010-62345678-801", "telephone", "01062345678"),
        ("（0755）8234 5678", "telephone", "075582345678"),
        ("+86-21-62345678", "telephone", "02162345678"),
        ("(02)2345-6789", "telephone", "0223456789"),
        ("+886-2-2345-6789", "telephone", "0223456789"),
        ("0800-092-000", "telephone", "0800092000"),
        ("400-820-8820", "telephone", "4008208820"),
        ("详询8234567", "telephone", "8234567"),
        ("(212) 555-0123", "telephone", "2125550123"),
        ("+44 20 7946 0123", "telephone", "442079460123"),
        ("卡号4111 1111 1111 1111", "bank card", "4111111111111111"),
        ("6200000000000005", "bank card", "6200000000000005"),
        ("加QQ：123456", "qq", "123456"),
        ("扣扣 87654321", "qq", "87654321"),
        ("微信号：Abc_12345", "wechat", "abc_12345"),
        ("加vx abc12345", "wechat", "abc12345"),
        ("微信13800138000", "mobile", "13800138000"),
        ("写信给Li.Si@mail.example.com。", "email", "li.si@mail.example.com"),
        ("12345678@qq.com", "email", "12345678@qq.com"),
        ("见 https://www.example.com/a?b=1", "url", "example.com"),
        ("登录example.com.cn领取", "url", "example.com.cn"),
        ("see www.example.de", "url", "example.de"),
    ],
)
def test_contacts_as_people_type_them(text, kind, value):
    assert find_contacts(text) == [Contact(kind, value)]


@pytest.mark.parametrize(
    "text",
    [
        "订单号：13800138000",
        "订单编号 02123456789",
        "快递单号：4008208820",
        "Order #13800138000",
        "order number is 13800138000",
        "SF13800138000",
        "202405011380013800012",
        "2024-05-01 12:30",
        "01.05.2024",
        "01-05-2024",
        "20240501",
        "2023-2024",
        "2023 2024",
        "来电 2024-05-01",
        "￥13800138000",
        "13800138000元",
        "13800138000.00",
        "4008208820万元",
        "售价 2999 3999 元",
        "验证码 912345",
        "192.168.100.200",
        "4111 1111 1111 1112",
        "110101199003070003",
        "WeChat account settings",
        "report.company",
    ],
)
def test_other_numbers_are_no_contacts(text):
    assert find_contacts(text) == []


def test_numbers_in_a_row_are_told_apart_and_listed_once():
    found = find_contacts("138 0013 8000 13900139000 010-62345678/13800138000")
    assert [contact.value for contact in found] == ["13800138000", "13900139000", "01062345678"]


@given(st.text("0123456789", min_size=1, max_size=18))
def test_one_check_digit_passes_luhn(body):
    assert sum(passes_luhn(f"{body}{digit}") for digit in range(10)) == 1


@given(st.lists(st.sampled_from([*"0189 -.()@+/aq微信发票發*\n０", "://", ".com", "138"])))
def test_any_text_has_properties(pieces):
    found = properties("".join(pieces))
    assert min(found.counts()) >= 0
    assert all(contact.value for contact in found.contacts)


@pytest.mark.parametrize(
    ("text", "disguises"),
    [
        ("本公司有发*票", 1),
        ("本公司有发 票和贷★★款", 2),
        ("本公司代开發票，欢迎来电", 1),
        ("代开发飘", 1),
        ("请加薇信", 1),
        ("cheap v.i.a.g.r.a", 1),
        ("cheap vi\u0430gra", 1),
        ("本公司代开发票，欢迎来电", 0),
        ("請問這張發票什麼時候寄出？", 0),
        ("明天出发，票已经买好", 0),
        ("已经收到发\n票", 0),
        ("因为信号不好", 0),
        ("made in the U.S.A., e.g. here", 0),
    ],
)
def test_disguises(text, disguises):
    assert properties(text).disguises == disguises


def test_special_characters_are_not_punctuation():
    assert properties("你好，世界！Fine, thanks.").special == 0
    assert properties("★ＣＯＭ😀").special == 5


def test_points_follow_the_papers_table():
    contacts = (Contact("mobile", "13800138000"), Contact("qq", "123456"))
    assert Properties(60, 4, contacts, 3, 2).points() == pytest.approx((0, 0.4, 1.5, 0.3, 2))


def test_long_mail_is_not_typical_for_its_nouns():
    found = properties("我们明天在办公室讨论一下这个项目的进度，请大家准时参加。" * 40)
    assert found.nouns > 100
    assert sum(found.points()) < 1.5
