"""Made-up short texts in which spam and ham have words of their own, and share others."""

import random

SPAM = "代开 发票 优惠 贷款 免费 中奖 促销 折扣 cheap pills winner prize"
HAM = "会议 明天 报告 晚饭 周末 同学 论文 火车 meeting lunch draft agenda"
SHARED = "我们 公司 今天 你好 谢谢 可以 北京 时间 please hello today thanks"


def labelled_texts(count, seed=0):
    rng = random.Random(seed)
    for at in range(count):
        spam = at % 2 == 0
        words = rng.sample((SPAM if spam else HAM).split(), 4) + rng.sample(SHARED.split(), 4)
        rng.shuffle(words)
        yield "，".join(words), spam
