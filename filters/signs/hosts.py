"""What is commonly known of some domains: free mailboxes, cheap suffixes, hosting and brands."""

import re

from filters.links import site_of


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FREEMAIL_SITES = _words(
    "126.com 139.com 163.com 188.com 189.cn 21cn.com 263.net aliyun.com bk.ru daum.net foxmail.com"
    " icloud.com inbox.ru list.ru mail.com mail.ru me.com msn.com naver.com pm.me proton.me qq.com"
    " rediffmail.com sohu.com tom.com ukr.net usa.com web.de wo.cn yeah.net ymail.com zoho.com"
    " 263.com att.net btinternet.com comcast.net fastmail.com free.fr hanmail.net hinet.net"
    " libero.it mac.com netvigator.com orange.fr t-online.de tuta.com tutanota.com verizon.net"
)
# These offer mailboxes under many suffixes.
_FREEMAIL_NAMES = _words(
    "aol gmail gmx googlemail hotmail live outlook protonmail sina yahoo yandex"
)
CHEAP_SUFFIXES = _words(
    "autos bar beauty best bid biz boats bond buzz cam cc cf cfd click club cyou date digital"
    " download faith forum fun ga gq guru hair help homes icu ink lat life link live loan lol ltd"
    " makeup men ml mom monster motorcycles online pics pro pw quest rest review sbs shop site skin"
    " space store stream su tk today top trade vip wang website win work world xin xyz"
)
SHORTENERS = _words(
    "bit.ly bitly.com clck.ru cutt.ly dwz.cn goo.gl is.gd ow.ly rb.gy rebrand.ly s.id shorturl.at"
    " t.cn t.co t.ly tiny.cc tinyurl.com url.cn v.gd"
)
# Anyone can have a name or a folder under these.
_HOSTING = re.compile(
    r"(?:^|\.)(?:onmicrosoft\.com|firebaseapp\.com|web\.app|appspot\.com|storage\.googleapis\.com"
    r"|firebasestorage\.googleapis\.com|(?:blob|web)\.core\.windows\.net|azurewebsites\.net"
    r"|cloudapp\.azure\.com|s3[\w.-]{0,40}\.amazonaws\.com|(?:pages|workers|r2)\.dev|myqcloud\.com"
    r"|(?:netlify|vercel|run)\.app|glitch\.me|weebly\.com|wixsite\.com|blogspot\.com|duckdns\.org"
    r"|digitaloceanspaces\.com|linodeobjects\.com|backblazeb2\.com|ipfs\.io|dweb\.link"
    r"|000webhostapp\.com|herokuapp\.com|secureserver\.net|(?:sites|script)\.google\.com)$"
)
# Brands that fraud often borrows. Each has the words that name it, in folded form, and then the
# words of which its own domains hold one.
_BRANDS = """
aaa: aaa; aarp: aarp; ace hardware: acehardware; adobe: adobe; aeon, イオン: aeon
alipay, 支付宝: alipay; amazon, アマゾン, 亚马逊: amazon aws
american express, amex: americanexpress aexp amex; apple, icloud, itunes: apple icloud itunes
bank of america: bankofamerica bofa; best buy: bestbuy
blue cross, bluecross, blueshield, bcbs: bcbs blue anthem premera regence; chase: chase
citi, citibank: citi; coinbase: coinbase; costco: costco; cpanel: cpanel; cvs: cvs; dhl: dhl
docusign: docusign; dropbox: dropbox; ebay: ebay; etc利用: etc-meisai; facebook: facebook
fedex: fedex; geek squad: geeksquad bestbuy; harbor freight: harborfreight; home depot: homedepot
hsbc, 汇丰: hsbc; irs: irs; jcb, myjcb: jcb; kohl's, kohls: kohls; kroger: kroger
linkedin: linkedin; lowe's, lowes: lowes; maersk: maersk; marriott: marriott; mastercard: mastercard
mcafee: mcafee; mercari, メルカリ: mercari; metamask: metamask
microsoft, office 365, onedrive, sharepoint: microsoft office sharepoint onedrive azure
netflix: netflix; norton: norton; omaha steaks: omahasteaks; paypal: paypal; paypay: paypay
rakuten, 楽天: rakuten; sam's club, sams club: samsclub; sendgrid: sendgrid twilio
smbc, 三井住友: smbc vpass; mufg, 三菱ufj: mufg; state farm: statefarm; t-mobile: t-mobile; ups: ups
usps: usps; walgreens: walgreens; walmart: walmart; wells fargo: wellsfargo
western union: westernunion; wetransfer: wetransfer; ヤマト: yamato; 佐川: sagawa
e-tax, 国税: nta chinatax; えきねっと: eki-net; 顺丰: sf-express; 工商银行: icbc; 建设银行: ccb
招商银行: cmbchina; 农业银行: abchina; 中国银行: boc bankofchina
"""
_DOMAIN_WORDS = {
    name.strip(): words.split()
    for names, _, words in (entry.partition(":") for entry in re.split(r"[;\n]", _BRANDS.strip()))
    for name in names.split(",")
}
_BRAND = re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, _DOMAIN_WORDS))})(?![a-z])")
# Runs of consonants that neither English nor pinyin has. Initials such as zjhz are shorter.
_UNPRONOUNCEABLE = re.compile(r"[b-df-hj-np-tv-xz]{6}|[jqvxz][b-dfgj-np-tvxz]{2}[b-df-hj-np-tv-xz]")
_DIGITS_AMONG_LETTERS = re.compile(r"[a-z]\d{1,2}[a-z]{1,2}\d{1,2}[a-z]")


def is_freemail(host: str) -> bool:
    """A provider's own notices come from subdomains, which are not free mailboxes."""
    host = host.removeprefix("vip.")
    return host in _FREEMAIL_SITES or (
        host.partition(".")[0] in _FREEMAIL_NAMES and host == site_of(host)
    )


def is_hosting(host: str) -> bool:
    return _HOSTING.search(host) is not None


def brand_sites(folded: str) -> list[str]:
    """The words of which the domains of the first brand named hold one."""
    brand = _BRAND.search(folded)
    return _DOMAIN_WORDS[brand[0]] if brand else []


def looks_random(word: str) -> bool:
    return bool(_UNPRONOUNCEABLE.search(word) or _DIGITS_AMONG_LETTERS.search(word))
