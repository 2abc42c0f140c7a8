"""How each kind of request is worded, in folded English and Chinese, for `requests.py`.

Each line has a few cue words, a colon, and a pattern. The pattern is tried only near a cue, which
is much quicker to find. An indented line continues the pattern above it. `~20` stands for up to 20
characters within one sentence, and a name in capitals for one of the TERMS.
"""

TERMS = {
    "DETAILS": r"(?:(?:bank(?:ing)?|remittance|beneficiary|wire|ach|payee|receiving|payroll)"
    r" (?:account|detail|info|instruction)|payment instruction|iban|direct deposit)",
    "MAILBOX": r"(?:mail ?box|e-?mail (?:account|password)|webmail|mail (?:account|server)|inbox)",
    "SHUT": r"(?:suspended|deactivated|disabled|closed|locked|deleted|terminated)",
    "ACCOUNT": r"(?:[账帐][户号])",
}

WORDING = {
    "INVOICE": r"""
pay remit settle: \b(?:please|kindly)~30\b(?:pay|remit|settle)\b|payment is (?:now )?(?:over)?due
due unpaid outstanding: (?:overdue|outstanding|unpaid|past due) (?:invoice|balance|payment)
invoice: invoice~40(?:overdue|past due|unpaid|outstanding|for payment)
付 缴费 结清 汇: (?:请|麻烦)~15(?:付款|支付|缴费|结清|汇至|汇入)|(?:货款|款项|尾款)~8(?:逾期|未付)
""",
    "PAYMENT": r"""
wire transfer pay remit: \b(?:process|make|arrange|initiate|release|send|need|handle|complete
    |approve|set up)(?: \w+){0,3} (?:wire|transfer|payment|remittance)\b
    |\b(?:wire|transfer|remit|pay) (?:the |a )?(?:[$€£]|usd|hkd|eur|gbp|rmb|\d|funds|deposit|money)
    |(?:process|pay|settle)~25invoice~25(?:today|now|transfer|wire)|\bpay (?:this|it|them)\b
    |(?:payment|transfer|wire)~30(?:must|needs? to|has to) (?:go|be (?:made|sent|paid))
card: \b(?:buy|purchase|get|pick up|need)~50(?:gift ?|itunes |steam |google play |prepaid )card
转 汇 打 付: (?:安排|办理|马上|立即|立刻|尽快|先|帮我|需要|今天)~10(?:转[账帐款]|[汇打付]款|垫付)
    |[转汇打付]一笔|[转汇打](?:[账款]|给我)? ?\d[\d,.]{2,}|[转汇打] ?\d+ ?万
    |付掉|付出去|转过去|代[付转]
    |[转汇打付][到至入给]~8(?:ACCOUNT|卡)|向~8ACCOUNT~3(?:转|汇|支付)
户名 借 周转: 户名[:：]|借我?~8(?:钱|元|万|块)|周转一下
beneficiary iban bitcoin btc: beneficiary(?: name)?:|\biban:? [a-z]{2}\d\d
    |bitcoin (?:wallet|address)
    |(?:pay|send|transfer)~30(?:bitcoin|btc)\b
fee instal: \bpay~30\bfee\b|(?:first|initial) instal+ment
笔: 有一?笔~8(?:款|保证金)
卡: [买购]~15(?:购物卡|礼品卡|充值卡|e卡)|卡密
""",
    "NEW_ACCOUNT": r"""
bank account deposit iban instruction remittance: DETAILS~50(?:changed|updated|audit|frozen|closed)
    |\b(?:new|updat\w+|chang\w+|revised|different|alternat\w+|amend\w*)(?: \w+){0,3} DETAILS
    |\b(?:changed|switched|moved)(?: to| our| my| a new)* banks?\b|our bank has changed
    |(?:pay|remit|transfer|wire|funds|salary)~60(?:new|different|other|subsidiary\S*|personal)
    (?: \w+)? account|(?:company|main|usual|regular) (?:account|one)~20(?:audit|frozen|on hold)
    |(?:old|previous|usual) (?:bank )?account~30(?:closed|frozen|no longer|audit)
账 帐: (?:收款|银行|对公|公司|汇款|结算|原)ACCOUNT~15(?:变更|更换|更改|冻结|停用|注销|审计|年审)
    |(?:变更|更换|更改|修改|换了)~6(?:收款|银行|对公)ACCOUNT|新的?(?:收款|银行)ACCOUNT
    |[汇付转打]~8(?:新|备用|私人|个人|[分子]公司|另一?个|其他|法人|香港|离岸)~4ACCOUNT|ACCOUNT~10收不了款
卡 开户行 信息: (?:变更|更换|更改|修改|换了)~6(?:工资卡|开户行|银行卡|收款信息)|工资~10新的?卡
    |[汇付转打]~8(?:新|私人|个人|另一张)的?(?:银行)?卡
    |(?:开户行|工资卡|收款信息|银行信息)~6(?:变更|更换|换了)
""",
    "LOGIN": r"""
log sign: \b(?:log(?:ging)?|sign(?:ing)?)[ -]?(?:in|on)\b
登: 登[录陆入]
""",
    "PASSWORD": r"""
password account credential mailbox identity: password~40expir
    |\b(?:re-?)?(?:verify|validate|confirm|activate|authenticate|unlock|keep|retain)
    [ ](?:your|the|my) (?:\w+ ){0,2}(?:account|password|credentials|mailbox|identity)
    |(?:enter|with|using) your~25(?:password|credentials)
    |(?:account|mailbox)~30(?:will be|has been) (?:\w+ )?SHUT
账 帐 身份 密码 银行卡: (?:验证|核实|核验|认证|激活|备案|解锁)~5(?:ACCOUNT|身份|密码)
    |(?:验证|绑定|登记)银行卡|(?:ACCOUNT|身份)~3(?:验证|核验|认证|备案)|密码~12(?:过期|到期|失效)
    |(?:输入|填写|提供)~12密码|ACCOUNT~8将~8(?:停用|冻结|注销|关闭|锁定)
""",
    "MAIL_PASSWORD": r"""
mail: (?:with|using|enter|confirm|use) your (?:\w+ )?(?:e-?|web)?mail(?:box)?
    [ ](?:password|credentials|login|account\b(?! settings))
    |(?:log|sign)(?:ging|ing)?[ -]?(?:in|on)~20your (?:work|company|corporate|office) e-?mail
邮箱: (?:用|输入|填写|验证)~4邮箱(?:的|ACCOUNT[和及与]?)?密码
    |密码(?:同|即|为|与)邮箱|用邮箱ACCOUNT登
域账 验证码: 域ACCOUNT~2密码|验证码~4(?:告诉|[发给]+)我
""",
    "MAILBOX": r"""
mail inbox: \byour MAILBOX~50(?:full|quota|expir|upgrad|migrat|suspend|deactiv|storage|limit)
    |(?:upgrad|verify|validat|migrat)~20MAILBOX
held pending quarantined undelivered: (?:pending|undelivered|held) (?:incoming )?(?:messages|emails)
    |(?:messages|e-?mails) (?:are|were|have been) (?:being )?(?:held|withheld|pending|quarantined)
邮 信箱: (?:邮箱|邮件系统|信箱)~12(?:升级|迁移|扩容|容量|已满|备案|停用|过期|到期|异常|配额)
    |封~6邮件~8(?:拦截|隔离|未能?送达|滞留|暂扣)
""",
    "CLAIM": r"""
refund subsidy allowance bonus: (?:claim|scan)~40(?:refund|subsidy|allowance|bonus)
salary: salary (?:increase|adjustment)
补 退税 津贴 年终奖 福利: (?:补贴|补助|退税|津贴|年终奖|福利)~30(?:申领|领取|扫码|扫描|申报|登记)
    |(?:申领|领取|扫码)~15(?:补贴|补助|退税|津贴)
""",
    "CHAT": r"""
whatsapp wechat telegram signal: (?:add|message|text|reach|contact|join|move|continue|send)~30
    (?:whatsapp|wechat|telegram|on signal)
cell mobile number: (?:send|give|drop|share|confirm|reply with)(?: me)? your (?:\w+ )?
    (?:cell|mobile|phone number)
群: [建加进拉入]~8(?:qq|微信|工作|内部|钉钉|line) ?群|[建拉]一?个~4群|群号|群二维码
加 发我 发给我: 加(?:一下)?我的?(?:新|私人|个人)?的? ?(?:qq|微信|line)|(?:微信|qq|手机)号?码?发给?我
""",
    "FAVOUR": r"""
desk available free around office busy: are you (?:at your desk|in the office(?: today| now)?\?
    |(?:available|free|around|busy)(?: right now| now| at the moment|\?))
reply know: (?:reply|let me know)~8(?:when|once|as soon as) you (?:get|see|receive|read) this
need: i need (?:you to (?:handle|take care|do|run|get|sort)|your (?:help|assistance)|something done)
favo task: (?:quick|small|a) favou?r\b|(?:quick|urgent|a) task (?:for|done|i need)
    |(?:handle|complete|run) a(?:n \w+| \w+)? task
moment minute: (?:do you have|got) a (?:moment|minute)
吗 在不在: 在(?:办公室|公司|工位|座位上?)吗|在不在|(?<!\w)在吗|现在(?:方便|有空|忙)吗
回: (?:看到|收到)(?:邮件)?后?(?:请|马上|立即|速)回
帮 事: 有[件个点]?急?事情?(?:需?要|找|交代)你|帮我[办处]|帮我?个忙|有[件个点]?急事
confidential: confidential (?:acquisition|matter|transaction|deal|project|task|payment)
""",
    "RECORDS": r"""
w-2 w2 aging ageing payroll employee staff: (?:send|need|forward|email)~50(?:w-?2s?\b
    |age?ing report|payroll (?:records|list|file|data)|(?:employee|staff) (?:list|records|roster))
花名册 通讯录 工资表 名单 余额 应收: (?:花名册|通讯录|工资表|员工名单|余额|应收[账帐]款)~20
    (?:[发报]给?我|发到|发过来)
账 帐: [账帐][上户面]~6(?:多少|可用)~3(?:资金|钱|余额)
balance: (?:what is|what's|send me|tell me)~20(?:account|bank|available|cash) balance
""",
    "MONEY": r"""
pay invoice bank wire funds remit: \b(?:pay|invoice|bank|wire|funds|remit)
款 钱 账 资金 付: 款[^式]|[汇付货尾]款|钱|账[户号上]|转账|资金|[支垫]付
""",
    "PRESSURE": r"""
urgent immediately asap away hours: urgent|immediately|\basap\b|right away|within \d+ hours
today nobody: (?:expires?|paid|out|done|it|this|value) today|with nobody
keep discreet strictly: keep (?:this|it) (?:confidential|between|quiet|to yourself)|discreet
    |strictly confidential
talk call discuss mention tell meeting: in a meeting
    |(?:can't|cannot|unable to|do not|don't) (?:talk|call|take calls|discuss|mention|tell)
suspended deactivated disabled closed locked deleted terminated: will be (?:\w+ )?SHUT
急 立 马上 务必 逾期 内 下班前: 紧急|加急|立即|立刻|马上|务必|逾期[将不未视]
    |小时内|今[天日](?:内|下班前)
保密 不 开会 否则: 保密|不要(?:声张|告诉|跟|和)|不用[回打]|不方便接|在开会|否则
""",
}
