"""The words for each idea from which `request_wording.py` builds requests, in folded form.

An entry is an idea's name, a colon and indented lines. Commas part English phrases, and spaces
part Chinese ones. `(a|b|)` is a choice, `*` lets a word go on, and `0` stands for any digit.
A phrase inside a longer one does not count, so "pay attention" hides "pay". The idea
`nothing` is there only to hide others. `own` and `never` disown the action that follows them.
"""

_MONEY = """
pay: pay, wire, remit, transfer, settle, prepay, repay, refund (it|them|this|the), clear (this|it)
    lend, loan me, paid out, be paid, clear by
    付款 支付 转账 转帐 汇款 打款 转款 打钱 转钱 垫付 垫一下 代付 代转 代垫 付掉 付清 结清 汇出
    付出去 缴纳 缴费 补缴 补交 缴清 划款 划转 拨款 电汇 转过去 打过去 汇过去 付一下 付过去 出款 改付
    改汇 借我 支援我 周转 垫款 转我 微信转我 (转|借)点钱 制单
move: send, put, move, return, direct, route, redirect, go to, goes to, go into, sent, paid, use
    made to, credited, deposited, wired, remitted, transferred, cover, lend, advance, deposit
    divert
    转 打 汇 付 走 交 缴 退 垫 借 发到 发放到 发至 改到 改用 退回 退还 划
do: process*, make, arrange*, initiate, release, handle, complete, approve, authorise, authorize
    set up, execute, prepare, action, sort*, take care of, push, book, schedule, get, need*, raise
    effect, go out, goes out, be (made|sent|paid|settled|done), put through, run, send, completed
    done
    安排 办理 处理 办一下 操作 准备
payment: payment*, transfer, transfers, wire, wires, remittance*, funds, money, deposit
    instal(l|)ment, transaction, retainer, payout, refund, settlement, proceeds, commission, sum, tt
    difference, credit note, overpay*, cash
    款 款项 笔款 笔钱 钱 资金 保证金 定金 订金 预付款 退款 往来款 首付 押金 佣金 一笔 这笔 那笔 网银
    税款 诚意金 意向金 差额 滞纳金 罚款
    monies, amount due
    款子 备用金
bill: invoice*, bill, bills, balance, statement, freight, fee, fees, dues, rent, premium, charges
    货款 尾款 账单 对账单 发票 运费 费用 费 租金 余款 欠款 月结
owed: overdue, outstanding, unpaid, past due, due, open, owe*, never paid, late invoice, chasing me
    逾期 未付 到期 未结 欠
salary: salary, salaries, wage*, payroll, pay(check|cheque|day)*, pay (check|cheque), my (next |)pay
    my pay, where my pay, salary (increase|adjustment|review)
    工资 薪资 薪水 薪酬 发薪
    get paid, next pay
amount: dollar, pounds, yuan, grand, $, *€*, *£*, *¥*, usd*, eur, euros, gbp, hkd, rmb, cny, aud
    dollars, *0,000*, *0k
    0万 0元 0块 美元 美金 欧元 港币 (一|两|二|三|四|五|六|七|八|九|十|百|几)(万|千)
coin: bitcoin*, *btc*, usdt, cryptocurrency
    比特币 虚拟币
digits: *0000 0000 0000*, *0000000000000000*, bc0q*
number: iban, swift code, sort code, routing number, a c, account (no|number|name), beneficiary
    (account|acct) 000000*, routing
    户名 开户行 收款人 收款码
account: account, accounts, acct
    账户 帐户 账号 帐号 卡 卡号 户口
bank: (bank|banking|remittance|beneficiary|wire|ach|payee|receiving|collection) account(s|)
    (bank|banking|remittance|beneficiary|wire|wiring|ach|payee|payment) (detail*|info*|instruction*)
    bank (coordinates|particulars|data), account details, direct deposit, iban, beneficiary, payee
    bank, banks, bankers, banking (partner|arrangements), remit to
    (salary|usd|eur|checking) account, banking, coordinates, citibank, hsbc, wallet
    void (check|cheque), account (you have |)on file
    (收款|银行|对公|汇款|结算|美元|美金|外币|公司|薪资|工资|薪转)(账|帐)(户|号) 户头 基本户 一般户
    公户 专户 (收款|银行|汇款|付款|账户|帐户)(信息|资料|资讯) 收款(银行|方式|单位|人|方|码|卡)
    开户(行|银行) 工资卡 银行卡 (建|工|农|招|中|交)行(卡|)
    new details
change: chang*, updat*, switch*, moved, amend*, revis*, replac*, modif*, migrated, correct*
    consolidat*, instead, from now on, going forward, future, differ*
    变更 更换 更改 修改 换 改 更新 变了 变动 调整 启用 异动 切换 改成 改为 改付 改汇 改用 改到 改由
    以后 今后 别走
other: new, different, another, other, alternat*, second*, subsidiary*, sister, affiliate*, backup
    新 新的 新开 另一 另外 别的 其他 备用 (分|子|关联)公司 香港
odd: personal, private, offshore, overseas, temporary, interim, third party, holding, escrow, trust
    (partner|agent|wife|husband|brother|son|director|cousin|lawyer|owner) s, safe
    私人 个人 法人 离岸 境外 海外 临时 第三方 儿子 女儿 老婆 爱人 家人 老板娘 亲戚 弟弟 监管 代收
    代缴 侄子 名下
third: collected by, (receive|collect) (payment|payments) on our behalf, factoring, assigned to
    代收 代为收 公司收
old: old, previous, usual, former, existing, regular, main, current, normal, original, on file
    原 原来 原先 老 旧 之前 以前 原有
blocked: frozen, audit*, on hold, blocked, under (review|investigation|inspection), restricted
    (cannot|can t|unable to|not able to) (receive|accept|take), flagged, suspended, unavailable
    冻结 审计 年审 年检 收不了 无法收款 不能收 风控 被查 稽查 限额 被封 查封 暂停 受限 司法
ended: closed, closing, no longer, (do not|don t|stop) (use|using|pay|paying|send), disregard
    ignore
    停用 注销 销户 作废 不用了 停止使用 挂失 别打 别付 别汇 不要(再|)(付|打|汇|转) 不再使用
    勿(再|)(付|汇) 消磁 丢了 (别|不要|勿|暂停)(打|付|汇|转)款
    不能用
here: below, following, attached, this, enclosed
    以下 下面 如下 下列 附件 这个 这张 此 该
gift: gift (card*|voucher*|certificate*), giftcard*, e gift*, voucher*, prepaid card*
    (itunes|steam|apple|amazon|google play|ebay|store|visa|razer|sephora) card*, e card*
    (apple|amazon|steam|itunes) (e card*|credit*)
    购物卡 礼品卡 充值卡 e卡 京东卡 加油卡 超市卡 点数卡 游戏点数 礼券 礼物卡 储值卡 商城卡 话费卡
    点卡 提货卡 点数 代金券 消费卡 电子卡 苹果卡 沃尔玛卡
    (play|target|walmart|ebay|vanilla) (card*|voucher*)
    (天猫|盒马|中石化|中石油)卡
buy: buy, purchas*, get, pick up, grab, need, order, obtain, reward*, surprise, shop, store
    买 购买 采购 代购 购 订 弄 超商
code: code, codes, pin, pins, scratch*
    卡密 序号 兑换码 刮开
upfront: (tender|registration|processing|release|clearance|handling|legal|notary|admin) fee(s|)
    (redelivery|activation|verification|insurance|documentation|application|transfer) fee(s|)
    bid bond, security deposit, refundable, (registration|processing|tender|clearance) charge*
    escrow, wallet, (legalisation|legalization|attestation|stamp|advance) fee*, western union
    保证金 手续费 公证费 工本费 解冻费 认证费 激活费 押金 好处费 入围费 垫付货款
reward: refund, subsid(y|ies), allowance*, bonus*, rebate, benefit*, grant, compensation
    pay (rise|raise), salary (increase|adjustment|review|increment), reimbursement, award
    one off payment, cost of living
    补贴 补助 退税 津贴 年终奖 福利 奖金 红包 补偿金 补发 退费 礼金 加薪 调薪 慰问金 公积金 过节费
    可退
claim: claim, collect, redeem, apply, register, scan, enrol*, receive your
    申领 领取 扫码 扫描 申报 登记 申请 认领 待领 领
scan: qr code
    扫码 扫一扫 二维码
cargo: container*, cargo, goods, shipment*, b l, bill of lading, consignment, originals, this lot
    original (bill of lading|b l)
    货 货物 柜 提单 正本 这票
release: release, telex, redirect, divert, reroute, hand over, surrender, ship, courier
    放单 电放 放货 放行 改发 改寄 改送 转寄
consignee: consignee, (delivery|shipping|ship to) address, forwarder, notify party
    new (warehouse|agent|address for)
    收货人 收货地址 送货地址
"""

_LOGINS = """
login: log(ging|) (in|on|into), login, logon, sign(ing|) (in|on|into), signin, (re |re|)authenticat*
    登录 登陆 登入
prove: verif*, validat*, (re|)confirm*, (re|)activat*, (re |re|)authenticat*, unlock, retain
    keep (your|my|the|same|current|using), revalidat*, reverif*, restore, recover, renew*, reset
    secure your, (re |)enrol*, re register, sync*
    验证 核实 核验 认证 激活 备案 解锁 确认 保留 保持 恢复 重置 绑定 解冻 补全 完善 校验 核对 续期
    同步 解除
enter: enter*, re enter, provide, submit, supply, type, fill*, input, key in, ask for your, tell us
    输入 填写 填 提供 提交 录入 登记 上传 补录 补充 更新一下
give: reply, respond, share, send*, tell, give, forward, (email|text|get|shoot) me, read, drop
    provide, let me (have|know), (can|could|may) i (get|have)
    提供 回复 告诉 告知 发 发给 发送 回传 报给 给我 传给 回一下 念给 报一下 说一下 传我 寄给
using: with, using, use, via
    用 使用 凭 同
password: password*, passcode, passphrase, credential*, pass word, username, user (name|id)
    (login|logon|sign in) (detail*|info*)
    密码 口令 凭据
token: (verification|security|authentication|sms|text|one time|login|mfa|digit|authenticator) code*
    otp, *0fa, mfa, two (factor|step), multi factor, authenticator, (code|digits) (you|it|that|we)
    验证码 动态码 动态口令 二次验证 双重认证 短信码 双因素 两步验证 验证器 六位数 u盾
identity: identity, ownership
    身份 实名 本人
private: (id|passport|card|social security|national insurance) (number*|detail*), ssn, cvv, id card*
    date of birth, which card, card (info*|to credit)
    身份证* 银行卡号 预留手机* 信用卡 银行卡信息 身分证* 绑卡 银行卡(认证|验证) 支付密码 包括银行卡
mailbox: mail box*, mailbox*, your inbox, webmail*
    (e mail|email|mail) (account*|server|system|service)
    (e mail|email|mail) (storage|quota|access|platform|settings|certificate), outlook (web|account)
    owa, exchange online, (office|microsoft) 000, o000, m000, your (email|e mail|mail) account
    邮箱 信箱 邮件(系统|账号|帐号|账户|帐户|服务|服务器) 电邮
mail_login: (email|mail|mailbox|webmail|outlook|windows|domain) (password|credential*|login)
    network (password|credential*|login)
    (e mail|email) and its password, (office|microsoft) 000 (password|credential*|login)
    (work|company|corporate|office|usual|staff) (password|credential*|login|username)
    (outlook|email|office 000) details, mailbox that received, usual (company |)login
    (邮箱|信箱|邮件|域|电邮|开机)(的|)(登录|登入|)密码
    (邮箱|信箱|域|邮件)(账号|帐号|账户|帐户)(和|及|与|)密码 密码(同|即|为|与)邮箱 域(账|帐)号
our_mail: your (work |company |corporate |office |business |)(email|e mail|mail)( account| address|)
    your (work|company|corporate|office|microsoft|outlook|organisation|organization) account
    (公司|企业|工作|您的|你的)(邮箱|信箱) 邮箱(账|帐)(号|户)
mine: my (work |company |email |mail |own |)(password|account is|mailbox|login), locked out
    我(的|)(公司|)(邮箱|)密码
system: vpn, sso, single sign on, intranet, workstation, staff portal, employee portal, wi fi, wifi
    *vpn* oa系统 oa(账|帐)号 内网 办公系统 统一身份 工号 终端
messages: messages, emails, e mails, mails, incoming (mail|message|email)
    voice(mail| message| mail), new messages, your messages
    封 来信 新邮件 收信 收件 收发 语音留言
held: held, pending, quarantin*, undeliver*, withheld, stuck, blocked, delayed, failed, rejected
    not (be |been |)delivered, waiting, bounce*, on hold, suspended, did not reach, stopped
    拦截 隔离 未(能|)送达 滞留 暂扣 退回 无法(接收|投递|送达) 未(能|)投递 待(接收|收取) 暂停 失败
    扣留 拦下
trouble: expir*, full, quota, storage, limit, capacity, upgrad*, migrat*, suspen*, deactivat*
    disabl*, lock*, delet*, terminat*, clos(ed|ing|ure), shut*, compromis*, unusual, suspicious
    inactive, retir*, restrict*, purge*, removed, outdated, lose, losing, exceed*, maintenance
    discontinu*, interrupt*, lapse*, discard*, no longer, ends, stopped, clean up, cleanup, malware
    virus*, at risk, breach*, revoke*, out of (space|compliance)
    过期 到期 失效 升级 迁移 扩容 容量 已满 停用 异常 配额 冻结 注销 关闭 锁定 风险 清理 删除 上限
    异地 泄露 弱口令 停止 不足 备案 搬迁 回收 被盗 限制 整改 维护 超限 禁用 终止 停权 清查 病毒
    无法收发 临时保护 补丁 失窃 攻击 超过
open: click*, tap, open, view, review, download*, listen, play, access, retrieve, scan, install
    visit, follow (the|this) link, acknowledge, go to, link below, sign here, read (it|the|your)
    preview, here, see the (list|document|file|details), get it, accept, complete the, allow
    continue to, renew at, deliver now, resume, manage, update now, fix
    点击 点此 点选 打开 查看 下载 访问 扫码 扫描 安装 前往 进入 查阅 开启 收听 查询 入口 链接 连结
    点我 登记地址 办理 继续使用 运行
    hear
    retry, renew
document: document*, file, files, attach*, order, po, drawing*, specification*, invoice, copy
    message, proposal
    文件 文档 附件 订单 图纸 对账单 合同 工资条
    voice note, voicemail
"""

_TALK = """
chat: whatsapp*, whats app, wechat, telegram, (on|via) (signal|line), line (id|group|app), skype
    viber
    微信 *qq* 钉钉 飞书 line群* 加line* 赖 企微 *whatsapp* 扣扣 企鹅号 企业微信 微信群 vx 的line
    用line
    to signal
group: group, chat
    群 群组 群聊
join: add, message, text, reach, contact, join, move, continue, ping, create, set up, chat, switch
    加 添加 加入 建 建立 创建 新建 拉 进 联系 组建 扫 弄 搜 开个 重新加 开一个
    text me, whatsapp me
phone: (cell|mobile|phone|whatsapp|personal|direct|contact|best) (number|no|line), cell, cellphone
    number to (text|reach|call), your number, text you
    (手机|电话|微信|qq)号* 联系方式 line(账|帐)号 群号 二维码 你的号码
opener: are you (there|in|online|reachable|about|working)?, are you (there|in) (today|now|yet)
    you (there|around|available|free|in|busy)?, available?, (at|near|by) your (desk|computer)
    (are you|you) (still |currently |)in (the |)office, your availability, got a (sec|second|min)
    (have|got|spare|spare me) (a|a few|a couple of|two|five|some) (moment*|minute*|sec|second)
    (when|once|as soon as|the moment|if) you (get|see|receive|read) (this|my), are you busy
    (confirm|acknowledge) (that |)you (got|have seen|received|have received) this, how busy are you
    back at your, (be|you) in (all|this) (day|afternoon|morning), something has come up
    (free|available) for a quick, your schedule (like|today|this)
    在吗 在么 在不在 在不? 在嘛
    在(办公室|公司|工位|座位|单位|岗|电脑前|电脑旁|位子|厂里)(上|里|)(吗|么|不|没)
    (现在|目前|这会儿|此刻|你)(方便|有空|忙|有时间)(吗|么|不|没) 忙不忙 忙吗 有空吗 有没有空
    到公司了(吗|没)
    (看到|收到|见信|看见)(邮件|信|消息|此邮件|)(后|)(请|)(马上|立即|速|尽快|先|及时|立刻|)回 速回
    上班了(吗|没) 看见了 方便时回 先回个话 在财务室吗 在(吗|么)?
    are you (still |currently |)(available|free|around)
    are you (on site|onsite|at work|in the building|alone|tied up|occupied|at your seat)
    (do|would) you have (some |any |)time, where are you, are you (in|at) (today|the moment)
    在(岗|忙|线)(吗|么) 在哪(里|儿|) 人在(公司|单位)吗 是否在公司
free: (if|when) you (are|re) (available|free|around)
appointment: (mon|tues|wednes|thurs|fri|satur|sun)day*, tomorrow, next week, tonight, lunch, dinner
    weekend, for a (call|meeting|visit|chat|demo)
    周(一|二|三|四|五|六|日|末) 星期 明天 下周 今晚 晚上 吃饭 明早
errand: favo(u|)r, something, matter, request, a job, a hand, your (help|assistance)
    件事 个事 点事 有事 事情 个忙 项工作 有工作
task: task, errand, assignment, need you (on|for)
    急事 要事 任务 私事 笔业务
entrust: need*, handle, for me, for you, help me, quick, small, urgent*, discreet*, do me
    take care of, confidential, sensitive, personal, important, run, assist*, get done
    use your help, you to
    交代 交办 找你 帮我 要你 需要你 你去办 你办 替我 麻烦你 拜托 帮 协助 吩咐 商量 你处理 安排你
    跑一下 处理 要你办
    i have (a|an), can t wait
    有(个|件|项)
answer: let me know, (write|get) back, reply, respond, drop me, email me, are you able
    回我 回复 回信 回个 回一下 吱一声 联系我 回邮件
deal: acquisition, takeover, merger, lawyer, law firm, attorney, solicitor, counsel
    收购 并购 律师
records: w 0, w0, w 0s, w0s, p00s, ag(e|)ing (report|list|summary), receivable*, debtor*, ledger
    roster
    (payroll|employee|staff|personnel|customer|client|vendor) (list*|record*|file*|data|detail*)
    (employee|staff|company) (directory|contact*)
    list of (all |our |the |)(employee*|staff|customer*|client*)
    (open|unpaid|outstanding|overdue|pending) (invoices|payments|balances)
    (tax|wage) (forms|statements), (bank|account|cash|available|current) (balance*|position)
    invoices (still open|due), payslips, list of (customer*|client*), unpaid invoices, who owes
    owes us, due to pay, not yet paid, statement of (account*|everything|all)
    copies of (the |all |)invoices, ar ag(e|)ing, aged
    花名册 通讯录 工资表 (员工|客户|供应商|人员)(名单|名册|资料|信息|清单|联系方式) 余额 应收*
    应付(账|帐)款 欠款(明细|清单|名单) (未付|未结|未收)(款|货款|发票) 资金(情况|状况|报表|日报)
    银行流水 薪资(表|明细|清册) 现金 回款(情况|明细) 头寸 可用额度
    (org|organisation) chart, contact list, statement for, (open|due) items
    开户许可证 (客户|供应商)(欠款|往来) 往来明细
query: what, how much, need, want, list, export, pull, compile, email, attach, spreadsheet, which
    who
    多少 整理 汇总 导出 查 截图 截个图 统计 列 报 哪
coffers: in (the|our) (bank|account|accounts), cut off time, (daily|transfer|payment) limit
    (账|帐)(上|面|户上|户里) 可用资金
    (all|our) accounts
"""

_MANNER = """
ask: please, pls, kindly, (can|could|would|will) you, need you to, want you to, you (must|need to)
    must, (needs|has|have|need) to, make sure, can we, i d like, i would like, i want, required
    请 麻烦 帮我 帮忙 烦请 务必 需要 需 须 先 你 能不能 能否 可否 把 要 替我 给我 记得 劳驾
haste: urgent*, immediate*, asap, right (away|now), at once, today, tonight
    this (morning|afternoon), within (the|an|one|0|00) hour*, 00 hours, same day, without delay
    before (noon|close|the bank), (end of|close of) (the |)(day|business), eod, cob
    final (notice|warning), time sensitive, straight away
    (or|otherwise) (your|you will|we will|it will), to avoid, failure to, as soon as possible, now
    by (noon|0pm|0 pm|00 pm), how (fast|soon|quickly), (two|three|0) days
    紧急 加急 立即 立刻 马上 务必 尽快 赶紧 急用 急需 很急 小时内 分钟内 今天 今日 当天 下班前 否则
    点前 逾期(将|不|未|视|作|停|无|者) 以免 现在就 即刻 速 抓紧 尽速 不然 这就 三日内 过期不候
secret: keep (this|it|that|the matter) (strictly |)(confidential|between|quiet|private)
    keep (this|it) (strictly |)(to yourself|under wraps)
    discreet*, discretion, between (you and me|ourselves), (stay|stays|just|strictly) between us
    with (nobody|no one), tell (nobody|no one)
    (do not|don t|no need to|not to) (call|phone|ring|discuss|mention|tell|involve|loop|cc)
    (can t|cannot|unable to|not able to|won t be able to) (talk|speak|take call*|take any call*)
    (can t|cannot) (be reached|answer the phone|call), (email|e mail) only, only (by|via) email
    no calls, confidential (acquisition|matter|transaction|deal|project|task|payment)
    (phone|phones) (is|are) (down|off), (nobody|no one) else (is to|should|must|needs)
    (stay|be|it s) a surprise, no need to go through, not (discuss|share) this internally
    without anyone knowing, can i trust you
    保密
    (不要|别|勿|不用|不必|无需)(声张|告诉|外传|张扬|打电话|来电|致电|抄送|惊动|对外|回电|电话|跟别人|让别人)
    不方便(接|通话|电话|讲话|说话) 不便(接|通话|电话) (勿|不要|别)(向|跟|和|对)(他人|其他|任何|别人)
    无法接听 接不了电话 只(用|通过|能)邮件 电话(打不通|坏了|停机) (不要|别)(拉|邀请)其他 电话不方便
    只(留|有)你 先别(说|跟) (流程|手续)后补 私下 不要走流程 (不要|别)对外 不用问 电话里不好说
    quietly, low profile, off the record, (can t|cannot) get on the phone, keep it low key
    低调 不宜(声张|公开) 别让(人|其他|别人)
assures: (call|phone|ring) (me|us|your usual|our office), by (phone|telephone), to verify (it|this)
    unchanged, not changed, same (account|bank) as, as (usual|before|always)
    (stamped|signed) (letter|original), same as (before|last time), if in doubt
    不变 同以往 照旧 电话(核实|确认) (致电|来电)(核实|确认) 打我电话 还是(原来|老|以前)的 原件 盖章
    公章 如有疑问 (和|跟|与)(以前|之前|上次)一样 还是(上次|那)
everyday: expense*, receipts, reimburs*, price*, quot*, budget*, per (piece|unit), cost*, cheaper
    forecast, bought
    报销 报价 单价 价格 预算 成本 每桌 人均 差旅 发票抬头 销售额 业绩 发票 买了
staff: all (staff|employees|users|colleagues), dear (staff|employee*|colleague*|team member*)
    every employee, it (help desk|helpdesk|service desk|department|support|team|services)
    (mail|email|system) administrator, human resources, hr (department|team)
    各位(同事|同仁|员工) 全体(员工|同事|同仁|职工|人员) (所有|在职)(员工|人员) 各部门
    信息(部|中心|技术部) 资讯(部|室) it部 人事部 人力资源部 (邮箱|系统|邮件)管理员
outsider: your (company|firm|factory|products|catalog*|booth|stand|website)
    dear (sir*|madam|customer*), my (cv|resume), (we are|i am|i m) (a|an), applying for
    quot(e|ation) for, moq, our (company|firm) is
    贵(司|公司|厂|单位|方) 我司 本公司 应聘 求职 简历 实习 我们(是|厂) 同名 参保单位
    各(企业|单位|会员)
    (supplier|vendor|exhibitor) (account|portal|password)
    还招 招人 供应商(账号|门户|平台)
sent_by: your (ceo|cfo|boss|president|director|managing director|general manager|chairman|md|gm)
    (asked|told|instructed|authorised|authorized) (me|us) to, (instructed|retained|appointed) by
    i act for, acting for, named you
    委托 (总|董|长|理)(让|叫|指示|交代)我 总已(同意|批准)
warns: scam*, phishing, (is|was) (this|it) (real|genuine|from you|legit*), fake, impersonat*
    fraudulent
    骗子 诈骗 钓鱼 是假的 是真的吗 可疑邮件 冒充 骗人
own: (i|we) (shall|can|could|would|have|ve|had|already|just|am going to|are going to|did)
    (can|do|should|shall|may|could) i, (do|should) we, (i|we) (d|would) like to (pay|order)
    (i|we) (want|plan|wish) to, (can t|cannot|couldn t|could not|unable to|forgot*)
    (i|we) (paid|sent|wired|transferred|made)
    已 已经 我(们|司|方|)(会|将|来|去|可以|刚|明天|再|自己) 怎么 如何 忘了 忘记 无法 不能 可以
    (they|he|she|customer|buyer) (has|have)
never: never, (will|would|do|does|have|has) not (ask|request|require), won t ask, beware
    不会 切勿 请勿 警惕 谨防 如收到 从未 绝不
    (i|we|they|he|she|customer|buyer) (will|ll)
payer: (come|comes|coming|pay|paying|sent|be paid) from, issuing bank
    付款(人|方|行)
nothing: pay attention, wire (harness*|gauge), (heat|data|file|airport|technology) transfer*
    in advance, payment (terms|method*|plan|advice|received|schedule)
    (credit|debit|business|sd|memory) card*, account manager*, key account*, into account
    bank holiday*, feel free, open to, in view of, source code
    new (order*|year|product*|customer*|address|price*|message), (out of|back in) (the |)office
    group of, (create|open|set up) (a|an|your) (new |free |)account, keep (you|in touch|up)
    favo(u|)r and, (we|i) (need|want) (0|00|000), *0,000 (pcs|pieces|units|sets|lamps)
    (do not|don t) share (this|your|the|it), *00000000000000000000*, not to mention, make money
    link (expires|will expire), (verify|confirm) your (email|e mail) address
    转发 转告 转交 转达 打印 打电话 打扰 打算 打包 打样 打卡 打车 打折 汇报 汇率 交期 交货 交流 交给
    款式 新款 (这|那|一|两|几|四|同|每|爆)款 (付|转|汇|打|交)(了|过)
    付款(方式|条件|计划|申请|凭证|记录) 免费 卡扣 卡车 名片 加班 加工 参加 增加 加上 加油 进度 进口
    进行 建议 客户群 人群 领导 申请人 发现 发布 发货 出发 开发 发展 发生 主要 重要 只要 不要 要求
    你好 你们 邀请 请假 请问 请教 先生 同事 同意 合同 用户 使用说明 快速 速度
    保密(信息|协议|内容|资料|义务|性) 新年 新品 创新 老师 老板 原因 原料 改善 改进 封装 封箱 密封
    报告 报关 检查 会议密码 提取密码 解压密码 邮箱地址 货代 依赖 信赖 审计(费|报告) 不走(个人|私人)
    团建 支付宝 微信转你 扫描件 扫描仪 (付|汇|转)款的 加(你|她|他)微信 (验证|确认)(您的|你的|)邮箱
    注册邮箱 (后|内|将)失效 发送(至|到) 将发送 借款合同 收到请回复 要求先付
"""

WORDS = _MONEY + _LOGINS + _TALK + _MANNER
