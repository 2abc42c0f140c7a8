"""Every sign, and what it tells an admin. Training keeps each weight on its sign's side of zero."""

OF_SPAM = {
    # The sender
    "BRAND_NAME": "the sender's name is a well-known brand, and the address is not that brand's",
    "ROLE_NAME": (
        "the sender's name is an office, such as IT or finance, of no evident organisation"
    ),
    "NAME_UNRELATED": "bulk mail whose sender's name has nothing in common with its domain",
    "NAME_IN_MAILBOX": "bulk mail whose sender's name is in the address only before the @",
    "NAME_IS_ADDRESS": "the sender's name shows an address or a domain other than the real one",
    "TITLE_IN_NAME": "the sender's name begins with a title, such as Mrs or Barrister",
    "BROKEN_SENDER": "From has a name, but not exactly one address",
    "RANDOM_MAILBOX": "the sender's address looks random before the @",
    "RANDOM_DOMAIN": "the sender's domain looks random",
    "LONG_MAILBOX": "the sender's address is a long run of words before the @",
    "CHEAP_SENDER": "the sender's domain has a cheap suffix that spammers favour",
    "TENANT_SENDER": "the sender uses a cloud provider's default domain",
    "FREEMAIL_FIRST_CONTACT": "a free mailbox writes outside any thread",
    "FOREIGN_SENDER": "Japanese mail from a Chinese domain or in a Chinese charset",
    "OUTDATED_MAILER": "it claims to come from Outlook Express, as bulk mail tools still do",
    "FREEMAIL_REPLY_TO": "replies go to a free mailbox that is not the sender's",
    "OTHER_REPLY_TO": "replies go to another site than the sender's, which no link leads to",
    # The recipient
    "UNDISCLOSED_RECIPIENTS": "To names nobody, or only the sender",
    "RECIPIENT_IN_SUBJECT": (
        "the Subject or the sender's name holds the recipient's address, or part of it"
    ),
    "RECIPIENT_IN_GREETING": "the recipient is greeted by their address",
    "RECIPIENT_IN_LINK": "one of a few links to another site carries the recipient's address",
    # Links
    "CHEAP_LINK": "a link leads to a cheap suffix that spammers favour",
    "TENANT_LINK": "a link leads to a storage bucket or to free hosting",
    "BRAND_LINKS_ELSEWHERE": (
        "the Subject or the sender names a well-known brand, and none of its few links leads there"
    ),
    "SHORT_LINK": "one of a few links is shortened",
    "IP_LINK": "a link leads to a bare IP address",
    "RANDOM_LINK": "a link's domain looks random",
    "PLAIN_HTTP": "HTML mail whose few links are all plain http",
    "LINKS_ELSEWHERE": "HTML mail whose few links all lead away from the sender's site",
    "FEW_LINKS": "long HTML mail with hardly any links, unlike a real newsletter",
    "NO_LIST_HEADER": "the text offers to unsubscribe, but there is no List-Unsubscribe field",
    # Writing
    "STYLED_LETTERS": "the Subject or the sender's name is in styled or look-alike letters",
    "INVISIBLE_CHARACTERS": "invisible characters split words in the Subject or the sender's name",
    "SWAPPED_LETTERS": "the Subject or the sender's name has I for l, or O for 0",
    "DECORATED_NAME": "the sender's name begins with arrows or other symbols",
    "JOINED_WORDS": "underscores stand for spaces in the Subject or the sender's name",
    "SPLIT_WORDS": "symbols or spaces split the Chinese words of the Subject",
    "SUBJECT_SERIAL": "the Subject ends in a random tag or a time, which makes each copy differ",
    "SUBJECT_CAPITALS": "the Subject is in capitals",
    "FAKE_REPLY": "the Subject claims a reply or a forward, but there is no thread",
    "HIDDEN_TALK": "whole sentences are hidden from the reader, in mail with few links",
    "PICTURE_ONLY": "a remote picture with a link, and little else",
    "FILE_ONLY": "a file with hardly a word, outside any thread",
}
OF_HAM = {
    "THREAD": "it answers an earlier message",
    "MANY_LINKS": "it has the many secure links of a real newsletter or shop",
    "NAME_MATCHES_SITE": "the sender's name is that of its domain",
    "OWN_LINKS": "its links are secure, and lead to the sender's own site",
    "SENDING_SUBDOMAIN": "it comes from a subdomain of the site that it links to",
    "BOUNCE": "it is a delivery report",
}
DESCRIPTIONS = OF_SPAM | OF_HAM
# Plenty of good mail has one of these, more than any public corpus shows.
COMMON_IN_HAM = frozenset(
    {"FREEMAIL_FIRST_CONTACT", "UNDISCLOSED_RECIPIENTS", "OTHER_REPLY_TO", "FILE_ONLY"}
    | {"PLAIN_HTTP", "RANDOM_MAILBOX", "RANDOM_DOMAIN", "RANDOM_LINK", "SUBJECT_SERIAL"}
)
