"""How much of one document or archive is read. The message's budget may stop a reader sooner."""

MAX_CHARACTERS = 100_000
MAX_URLS = 200
MAX_PICTURES = 4
MAX_MEMBERS = 1_000  # files listed in an archive
MAX_MEMBER_BYTES = 4 * 1024 * 1024
MAX_UNPACKED_BYTES = 16 * 1024 * 1024
MEGABYTE_WORK = 12  # to unpack it
MAX_QUICK_BYTES = 128 * 1024  # of documents that are read along with a message's text
