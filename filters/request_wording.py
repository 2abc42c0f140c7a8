"""How each kind of request is put together from the ideas in `request_words.py`.

One rule serves both languages. Commas part the rules, and a rule holds if all of its terms do:

    a|b     one of these ideas is in the sentence
    a+b     the two are a few words apart in one clause, in either order
    a>b     the same, with b after a
    -a      this is not in the sentence
    &a      this is in the sentence or within two of it, and with &-a it is not

A rule is tried only where its first idea occurs, so the rarest is written first.
"""

# Just after "we will" or "已经" these are not asked of the reader. Nor are they after "never".
ACTIONS = "pay move do buy give enter join login prove open claim release"

RULES = {
    "INVOICE": "owed+bill|payment &ask, pay ask, pay bill, bill+do|move ask",
    "PAYMENT": """
        pay amount -bill, pay haste, pay+payment, pay>account|bank, pay ask -bill, pay &number,
        payment+do ask|haste|amount, payment+move ask|haste|amount, amount+move ask|haste -bill,
        bank|account+move payment|amount, bill+do|move haste ask, number+move, payment &number &ask,
        owed &bill|payment &haste, amount haste &secret
    """,
    "PAYEE": """
        digits &pay|payment|account|bank|bill|number|salary, number &pay|payment|move,
        account|bank+here &pay|payment|move ask|pay|move|payment
    """,
    "NEW_ACCOUNT": """
        bank+change|other &-payer, bank+ended|blocked, bank+odd pay|move, third bill|payment,
        other|odd>account pay|payment|salary|bill|amount &-payer,
        other|odd>account move &payment|bill|digits|salary &-payer,
        account+change &pay|payment|salary|bill -login -password,
        digits &change|other|ended &pay|payment|account|bank|bill|salary,
        old+account|bank ended|blocked &pay|payment|bill|number|salary|move,
        account ended|blocked &pay|payment|bill &other|odd|number|change -login,
        salary change|other account|bank, salary move|pay &change, salary move &change &account|bank
    """,
    "GIFT_CARDS": "gift buy -everyday, gift &code &give",
    "FEE": "upfront pay|move|amount &pay|payment|haste|ask, coin pay|move -everyday",
    "GOODS": "release+cargo ask|haste, release ask &cargo",
    "REROUTE": "consignee+change|other, release consignee &cargo",
    "LOGIN": "login",
    "PASSWORD": """
        password+enter|give|using|prove, password trouble, mail_login, token enter|prove|trouble,
        identity+prove, account+prove -bank -pay -payment,
        account trouble &login|prove|open -pay -payment -bill
    """,
    "DISCLOSE": "password|token|mail_login+give &-mine -login -open, token+give &-mine",
    "PRIVATE": "private enter|give|prove|ask|open, bank+prove|enter &login|open",
    "MAIL_PASSWORD": """
        mail_login enter|give|using|prove|login|open|trouble, password+enter &mailbox|system &staff,
        our_mail+using login|open &document &open|login, password system enter|using|prove|trouble,
        password+mailbox enter|using|login &document,
        our_mail+password enter|prove &document
    """,
    "MAILBOX": """
        mailbox trouble &login|prove|password, mailbox+trouble &open,
        prove>mailbox &trouble|document, our_mail>trouble &login|prove|password,
        messages+held &login|prove|open|release, system trouble|prove|other &login|password,
        mailbox+other &login
    """,
    "CLAIM": """
        reward claim, reward &claim &login, reward &scan, reward &private,
        reward &login|open &staff|salary
    """,
    "CHAT": """
        chat+join, group+join &chat|phone, phone+give|query,
        group+join ask &secret|phone|haste|digits, chat &change|ended &join
    """,
    "FAVOUR": """
        opener -appointment, free answer -appointment, task entrust, deal &secret &-document,
        errand+entrust &answer|haste|secret|opener &-appointment
    """,
    "RECORDS": "records give|query, coffers query, private query",
    "OPEN": "open",
    "MONEY": "pay|payment|bank|number|coffers|owed",
    "SUM": "amount &-everyday",
    "ALARM": "trouble|held",
    "PRESSURE": "haste",
    "SECRECY": "secret",
    "EXCUSE": """
        account|bank|old>blocked &other|odd|digits|change|here,
        odd>account|bank pay|move &change|blocked|other|old
    """,
    "ASSURES": "assures",
    "AS_STAFF": "staff",
    "AS_OUTSIDER": "outsider",
    "SENT_BY_CHIEF": "sent_by",
    "WARNS": "warns",
}
