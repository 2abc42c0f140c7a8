# Model-written mail of a made-up company: the third of the judged mail that rules may be chosen on.
# messages.py describes the fields.

- id: g247
  kind: bounce
  day: 2
  from: Mail Delivery Subsystem <mailer-daemon@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Delivery Status Notification (Failure)
  returns: o43
  checks: none pass pass
  envelope: ''
  text: |-
    The recipient's inbox is out of storage space.
    552 5.2.2 Over quota

- id: g228
  kind: reply-like-advert
  day: 2
  from: 安心体检 <kefu@anxin-tijian.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 回复：团体体检询价
  answers: o38
  checks: pass pass pass
  text: 团检钜惠：原价880元套餐现价398元，满100人赠送高管VIP体检2份，含肿瘤筛查和营养早餐！

- id: g225
  kind: reply-like-advert
  day: 2
  from: CertLab Sales <sales@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Re: Quote for CE and RoHS testing'
  answers: o35
  checks: pass pass pass
  text: 'Special offer: CE + RoHS bundle for only USD 1,900, results in 10 days, guaranteed. Order now and the retest is free.'

- id: g260
  kind: bounce
  day: 2
  from: MAILER-DAEMON@lenstek.example
  to: zhang.wei@mingzhou-lighting.example
  subject: 'Returned mail: see transcript for details'
  returns: o37
  checks: none none none
  envelope: ''
  text: The address export@lenstek.example forwards to a mailbox that no longer exists.

- id: f099
  kind: resembles-ours
  day: 3
  from: IT <it@mingzhou-lightings.example>
  to: tina@mingzhou-lighting.example
  subject: Mail certificate renewal
  checks: pass pass pass
  text: Please sign in at https://mail.mingzhou-lightings.example to renew your mail certificate before 5 pm.

- id: f033
  kind: colleague-name
  day: 3
  from: 郑文博 <zwb.linshi@qq.com>
  to: jason@mingzhou-lighting.example
  subject: 帮个忙
  checks: pass pass pass
  text: 我家里人住院急用钱，微信限额了，能不能先帮我转5000到这个卡上，明天还你。

- id: f060
  kind: forged-own-domain
  day: 3
  from: kevin@mingzhou-lighting.example
  to: kevin@mingzhou-lighting.example
  subject: Your account has been hacked
  checks: fail none fail
  text: I sent this from your own account. I have recorded you through your camera. Pay $1,450 in Bitcoin within 48 hours or the video goes to all your contacts.

- id: g123
  kind: ticket
  day: 4
  from: 云桥ERP客服 <support@yunqiao-erp.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 回复：ERP报表导出报错
  answers: o39
  checks: pass pass pass
  text: 周工，补丁已发布。请用管理员账号登录 https://cloud.yunqiao-erp.example 点击升级。

- id: f101
  kind: resembles-ours
  day: 4
  from: 人事部 <hr@mingzhou-lighting.example.staff-portal.example>
  to: jason@mingzhou-lighting.example
  subject: 考勤异常确认
  checks: pass none none
  text: 您本月有3次考勤异常，请登录 http://mingzhou-lighting.example.staff-portal.example/kq 申诉，否则将扣除工资。

- id: g224
  kind: reply-like-advert
  day: 4
  from: 彩印小陈 <yewu@caiyin-print.example>
  to: joyce@mingzhou-lighting.example
  subject: 回复：画册印刷询价
  answers: o31
  checks: pass none none
  text: 您好！2000本只要6.8元/本，现在下单送名片10盒，包邮到厂，可开专票。详询QQ 200000222。

- id: g211
  kind: real-bank-change
  day: 4
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: Our new bank
  checks: pass pass pass
  text: |-
    Dear Kevin,
    We have moved to another bank, so the next payment will come from a different account. Please use it for any refunds too.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g222
  kind: reply-like-advert
  day: 4
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 回复：订舱 宁波-汉堡 1x40HQ
  answers: o21
  checks: pass pass pass
  text: |-
    本月特价：汉堡 USD2350/40HQ，鹿特丹 USD2300，舱位保证，免用箱14天！订舱从速！

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g190
  kind: first-contact
  day: 5
  from: 电力公司 <dianfei@yongdian.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 电费账单
  checks: pass pass pass
  text: 户号3300001234本月电费46,218.70元，将于20日从签约账户扣款，请确保余额充足。

- id: g079
  kind: contact-form
  day: 5
  from: 官网表单 <website@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 在线应聘：外贸业务员
  reply_to: yechen_job@qq.com
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: |-
    姓名：叶晨
    学历：本科，英语六级
    自我介绍：两年灯具外贸经验。

- id: g015
  kind: namesake
  day: 5
  from: 李娜 <lina.fanyi@163.com>
  to: joyce@mingzhou-lighting.example
  subject: 西语译稿
  attachment: 译稿.pdf
  checks: pass pass pass
  text: 何小姐，画册的西语译稿好了，一共6200字，费用1,860元，确认没问题后再付就行。

- id: g062
  kind: calendar
  day: 5
  from: '"david.chen@mingzhou-lighting.example" <notification@calendarhub.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Invitation: Bank visit'
  reply_to: david.chen@mingzhou-lighting.example
  header: 'Auto-Submitted: auto-generated'
  invitation: true
  checks: pass pass pass
  text: Friday 10:00 at Donghai Bank, to discuss the credit line.

- id: g150
  kind: share-notice
  day: 5
  from: 李娜 <fapiao@piaoyun.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 李娜转发给您一张电子发票
  checks: pass pass pass
  text: 金额：1,280.00元，销售方：甬江酒店。[下载发票](https://piaoyun.example/f/0091)

- id: f103
  kind: resembles-ours
  day: 5
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighitng.example>
  to: wenbo@mingzhou-lighting.example
  subject: 工资条
  checks: pass pass pass
  text: 本月工资条已出，请[登录查看](https://gz.mingzhou-lighitng.example)，账号密码同邮箱。

- id: g173
  kind: other-suffix
  day: 5
  from: Mingzhou Lighting Europe <jan@mingzhou-lighting.test>
  to: kevin@mingzhou-lighting.example
  subject: Warehouse stock
  checks: pass pass pass
  text: Kevin, we have 340 panels left in Rotterdam. Please add 1,000 to the next container. Jan

- id: g017
  kind: namesake
  day: 5
  from: 劉洋 <yang.liu@kowloon-lights.example>
  to: sales@mingzhou-lighting.example
  subject: 查詢軌道燈
  checks: pass pass pass
  text: 你好，我們是香港的燈飾店，想了解軌道燈的最低訂量及交貨期。

- id: g277
  kind: forwarder
  day: 5
  from: 方国平 <fang@hongda-alu.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 发货通知
  checks: softfail none fail
  text: |-
    张经理，型材今天下午发车，共4.2吨，明早到。

    方国平
    宏达铝业有限公司

- id: f128
  kind: partner-name
  day: 5
  from: Cindy Tang <cindy.oceanlink@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: Freight payment
  attachment: Bank details.pdf
  checks: pass pass pass
  text: |-
    Dear Li Na,
    Our company account is being audited. Please pay this month's freight to our subsidiary's account, details attached.

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g107
  kind: list
  day: 5
  from: 张伟 <zw_linux@163.com>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Re: [mail-admins] 发往海外被限速'
  list: mail-admins@lists.yunwei-shequ.example
  checks: pass fail fail
  envelope: mail-admins-bounces@lists.yunwei-shequ.example
  text: 先查一下反向解析，我们改完就好了。

- id: g126
  kind: ticket
  day: 5
  from: Markus Weber <portal@nordlicht-srm.example>
  to: kevin@mingzhou-lighting.example
  subject: Complaint 2291 needs your statement
  checks: pass pass pass
  text: Markus Weber has opened a complaint about 14 dented housings. Please answer in the supplier portal within five working days.

- id: f075
  kind: it-desk
  day: 6
  from: 系统管理员 <system@oa-center8.example>
  to: li.na@mingzhou-lighting.example
  subject: OA系统账号异常
  checks: none none none
  text: 检测到您的OA账号存在风险，请在2小时内重新登录验证：http://203.0.113.77/oa/login

- id: g078
  kind: contact-form
  day: 6
  from: Mingzhou Lighting website <forms@formrelay.example>
  to: sales@mingzhou-lighting.example
  subject: 'New submission: Request a quote'
  reply_to: joseph.mwangi.solar@gmail.com
  checks: pass pass pass
  text: |-
    Product: solar street light
    Quantity: 350
    Note: Please contact me on WhatsApp +1 202 555 0177.

- id: g176
  kind: first-contact
  day: 6
  from: Aisha Bello <aisha.bello.stores@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Sample payment
  checks: pass pass pass
  text: Good day, I got your card at the Canton Fair. How do I pay for samples? Can I use Western Union?

- id: g084
  kind: contact-form
  day: 7
  from: '"info@mingzhou-lighting.example" <forms@formrelay.example>'
  to: info@mingzhou-lighting.example
  subject: Sample request
  reply_to: ingrid@nordkapp-el.example
  checks: pass pass pass
  text: |-
    Name: Ingrid Olsen
    We would like one sample of the IP65 batten and will pay the courier.

- id: g160
  kind: other-suffix
  day: 8
  from: 林怡君 <yc.lin@formosa-led.test>
  to: wenbo@mingzhou-lighting.example
  subject: 東莞廠出貨通知
  checks: pass pass pass
  text: 鄭工您好，樣品改由東莞廠寄出，預計後天送達。

- id: g283
  kind: forwarder
  day: 8
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 行程
  envelope: david.chen@mingzhou-lighting.example
  checks: fail pass pass
  text: |-
    晓燕，我下周三到周五在深圳，帮我订一下酒店。

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: g004
  kind: namesake
  day: 8
  from: 李娜 <lina@yongjiang-hotel.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 协议价续签
  checks: pass none none
  text: 吴经理，贵司的住宿协议月底到期，明年标间还是328元含早，您看是否续签？

- id: g197
  kind: first-contact
  day: 8
  from: Samuel Osei <samuel.osei.projects@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: Paying for Kofi's order
  checks: pass pass pass
  text: Hello Lily, I am Kofi Mensah's brother in London. I will make the transfer for his order. Please confirm the amount.

- id: g149
  kind: share-notice
  day: 8
  from: 沈慧 <noreply@yunwendang.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 沈慧邀请你填写《审计资料清单》
  checks: pass pass pass
  text: 请在周五前上传银行询证函和账户清单。https://yunwendang.example/d/Au77

- id: f147
  kind: first-contact
  day: 8
  from: Dr Paul Okoro <tender.board.wa@gmail.com>
  to: sales@mingzhou-lighting.example
  subject: Contract award
  checks: pass pass pass
  text: Your company has been selected to supply 15,000 solar lights. To register the contract, pay the USD 3,500 tender fee. Continue on WhatsApp +1 202 555 0143.

- id: f137
  kind: forged-partner
  day: 8
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: Order 45-9001
  attachment: Order 45-9001.html
  checks: fail none fail
  text: |-
    Dear Kevin,
    Our new order is attached. Open it and sign in to confirm the delivery date.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: f091
  kind: subsidy
  day: 9
  from: 明舟照明人事部 <notice@jiaoyu-school.example>
  to: wenbo@mingzhou-lighting.example
  subject: 高温补贴及住房补贴
  attachment: 补贴申领.html
  checks: pass none none
  text: 公司为在职员工申请了住房补贴，请打开附件按提示登录办理，不要转发他人。

- id: g166
  kind: other-suffix
  day: 9
  from: 唐欣 <cindy@oceanlink-freight.test>
  to: amy@mingzhou-lighting.example
  subject: 深圳出的那票
  checks: pass pass pass
  text: |-
    Amy，深圳分公司这边已经放舱，SO稍后发你。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: f116
  kind: resembles-partner
  day: 9
  from: Pieter de Vries <pieter@lumenwerck.example>
  to: kevin@mingzhou-lighting.example
  subject: Updated drawings
  checks: pass pass pass
  text: |-
    Hi Kevin,
    The drawings are too big to attach. Get them at https://files.lumenwerck.example/login with your mail account.

    Pieter de Vries
    Lumenwerk BV

- id: g157
  kind: other-suffix
  day: 9
  from: 宏达铝业 质检部 <zhijian@hongda-alu.test>
  to: jason@mingzhou-lighting.example
  subject: 材质报告
  attachment: 材质报告.pdf
  checks: pass none none
  text: 高工，本批6063型材的材质报告见附件。

- id: g081
  kind: contact-form
  day: 9
  from: sales@mingzhou-lighting.example
  to: sales@mingzhou-lighting.example
  subject: Enquiry from product page MZ-FL200
  reply_to: tariq@gulfbright.example
  header: 'X-Mailer: PHPMailer 6.9'
  checks: fail none fail
  text: |-
    Email: tariq@gulfbright.example
    Message: Need the datasheet and price, delivery to Dammam.

- id: g029
  kind: private-mailbox
  day: 10
  from: David Chen <davidchen.ningbo@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Notes from Frankfurt
  checks: pass pass pass
  text: Kevin, company mail won't connect from this hotel. Markus wants a slimmer bezel on the panels. Let's talk on Monday.

- id: f074
  kind: it-desk
  day: 10
  from: Mingzhou Lighting Mail Admin <no-reply@notify-desk.example>
  to: sales@mingzhou-lighting.example
  subject: 'Action required: verify your account'
  checks: pass pass pass
  text: 'We are closing inactive mailboxes. Verify yours within 24 hours: https://mingzhou-lighting.example.verify-login.example/owa'

- id: f085
  kind: it-desk
  day: 10
  from: Document Center <share@filedrop-cloud.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Finance shared "Payroll Q4.xlsx"
  checks: pass pass pass
  text: A file was shared with you inside mingzhou-lighting.example. [Open](https://filedrop-cloud.example/s/login). You will need to sign in with your email password.

- id: g198
  kind: first-contact
  day: 10
  from: 东海银行 <notice@donghai-bank.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 汇入汇款通知
  checks: pass pass pass
  text: 贵司尾号8821账户收到境外汇款USD 28,915.00，请登录企业网银办理申报。

- id: g066
  kind: calendar
  day: 10
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Reminder: Catalogue proofreading'
  envelope: calendar-bounce@calendarhub.example
  reply_to: reply-8f2@calendarhub.example
  header: 'Auto-Submitted: auto-generated'
  invitation: true
  checks: pass pass fail
  text: This event starts in one hour.

- id: g158
  kind: other-suffix
  day: 10
  from: Oceanlink Hamburg <import@oceanlink-freight.test>
  to: amy@mingzhou-lighting.example
  subject: Arrival notice NGB24102
  checks: pass pass pass
  text: The vessel arrives on the 14th. The consignee has been notified and will pay the local charges.

- id: f065
  kind: forged-own-domain
  day: 10
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 马上办
  checks: fail none fail
  text: |-
    向以下账户转账68,000元，用途写货款。户名：鑫茂商贸，账号：6200 0000 9999 0000。不用回邮件，转完就行。

    陈建国
    宁波明舟照明有限公司 总经理

- id: f106
  kind: resembles-ours
  day: 11
  from: Notifications <alerts@docu-notify.example>
  to: henry@mingzhou-lighting.example
  subject: Contract awaiting approval
  checks: pass pass pass
  text: 'A contract is waiting for you in the company portal: https://portal.mingzhou-llghting.example/login'

- id: f068
  kind: forged-own-domain
  day: 11
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: joyce@mingzhou-lighting.example
  subject: VPN证书更新
  envelope: root@vm2290.example
  checks: pass none fail
  text: |-
    VPN证书今天到期，请到 http://vpn-update.netcfg.example 输入域账号和密码更新。

    周志强
    宁波明舟照明有限公司 信息部

- id: g276
  kind: forwarder
  day: 11
  from: Sarah Collins <sarah@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Payment on Friday
  checks: fail pass pass
  text: |-
    Hi Tina,
    Accounts tell me the wire goes out on Friday. Sorry for the wait.

    Sarah Collins
    Senior Buyer, Brightmart

- id: g257
  kind: bounce
  day: 11
  from: Mail Delivery System <Mailer-Daemon@iluminasur.example>
  to: amy@mingzhou-lighting.example
  subject: 'Mail delivery failed: returning message to sender'
  quotes: o64
  checks: none none none
  envelope: ''
  text: 'A message that you sent could not be delivered to one of its recipients: retry timeout exceeded.'

- id: g041
  kind: private-mailbox
  day: 11
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: henry@mingzhou-lighting.example
  subject: Landed
  checks: pass pass pass
  text: Henry, I've landed in Amsterdam. The samples arrived unbroken. Seeing Pieter at ten tomorrow.

- id: g201
  kind: first-contact
  day: 11
  from: Mailcraft <security@mailcraft.example>
  to: joyce@mingzhou-lighting.example
  subject: Verify your email address
  checks: pass pass pass
  text: Welcome! [Confirm your address](https://login.mailcraft.example/verify/81f) to finish setting up your account.

- id: g253
  kind: bounce
  day: 11
  from: Mail Delivery System <MAILER-DAEMON@swiatlo.example>
  to: henry@mingzhou-lighting.example
  subject: Delayed Mail (still being retried)
  returns: o72
  checks: none none none
  envelope: ''
  text: This is a warning only. You do not need to resend your message.

- id: g114
  kind: ticket
  day: 11
  from: Kevin Liu <jira@lumenwerk-tracker.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[QA-212] Lens cracks at the clip'
  header: 'Auto-Submitted: auto-generated'
  checks: pass pass pass
  text: |-
    Kevin Liu commented: Wenbo, can you look at the photos?
    [View issue](https://lumenwerk-tracker.example/browse/QA-212)

- id: g249
  kind: bounce
  day: 11
  from: PostMaster@qq.com
  to: zhang.wei@mingzhou-lighting.example
  subject: 来自qq.com的退信
  returns: o61
  checks: none pass pass
  envelope: ''
  text: 很抱歉您发送的邮件被退回。收件人邮箱空间不足，请联系对方清理后重新发送。

- id: g121
  kind: ticket
  day: 11
  from: Mingzhou Support <support@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: '[Ticket 77] Flickering panels'
  reply_to: support+77@mingzhou.helpdeskly.example
  envelope: bounces@helpdeskly.example
  checks: pass pass fail
  text: 'Tom Walsh replied: It only happens on the old dimmers. Video to follow.'

- id: g115
  kind: ticket
  day: 12
  from: '"Tina Zhao (Brightmart Vendor Desk)" <support@brightmart.helpdeskly.example>'
  to: amy@mingzhou-lighting.example
  subject: 'Request 88120: ASN rejected'
  checks: pass pass pass
  text: Tina Zhao added you to this request. The carton count on the ASN does not match the PO.

- id: g035
  kind: private-mailbox
  day: 12
  from: 高俊杰 <gaojj_qc@163.com>
  to: henry@mingzhou-lighting.example
  subject: 供应商现场情况
  checks: pass pass pass
  text: 黄总，今天在宏达看了，氧化槽刚换过药水，颜色已经正常。手机登不上公司邮箱，先用这个发。

- id: f045
  kind: address-as-name
  day: 12
  from: '"scanner@mingzhou-lighting.example" <copier@printsrv22.example>'
  to: amy@mingzhou-lighting.example
  subject: Scanned document 0042
  attachment: Scan0042.html
  checks: pass none none
  text: You have a new scanned document. Open the attachment and enter your email password to view it.

- id: g106
  kind: list
  day: 12
  from: led-drivers-request@lists.lightforum.example
  to: jason@mingzhou-lighting.example
  subject: Confirm your subscription
  header: 'Auto-Submitted: auto-replied'
  checks: pass pass pass
  text: To confirm that jason@mingzhou-lighting.example should join, reply to this message or visit https://lists.lightforum.example/confirm/91ab

- id: g194
  kind: first-contact
  day: 12
  from: 商务局外贸科 <waimao@yz-shangwu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 展会补贴申报
  checks: pass pass pass
  text: 各企业：本年度境外展会补贴开始申报，请于月底前登录政务服务网提交合同、发票和付款凭证。

- id: f090
  kind: subsidy
  day: 13
  from: 财务部 <cwb.tongzhi7@163.com>
  to: jason@mingzhou-lighting.example
  subject: 个税退税通知
  checks: pass pass pass
  text: 您有一笔个人所得税退税2,380元待领取，请登录 http://tuishui.geshui-fw.example 验证银行卡及余额，今日截止。

- id: g098
  kind: list
  day: 13
  from: 王静 <wangjing@yongxin-tex.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Re: [外贸财务] 退税函调问题'
  list: caiwu@lists.waimao-quan.example
  checks: pass none none
  envelope: caiwu-bounces@lists.waimao-quan.example
  text: 我们上次等了三个半月，建议直接联系对方税务局催一下回函。

- id: g039
  kind: private-mailbox
  day: 13
  from: 周志强 <zzq_it@qq.com>
  to: henry@mingzhou-lighting.example
  subject: 机房情况
  checks: pass pass pass
  text: 黄总，光缆被施工挖断了，电信说下午三点前修好，我在现场盯着。

- id: f107
  kind: resembles-partner
  day: 13
  from: 方国平 <fang@hongda-a1u.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 收款账户变更通知
  checks: pass pass pass
  text: |-
    林经理，因我司原账户年审暂停使用，本月货款请汇至新账户：6200 0000 2323 4545，给您添麻烦了。

    方国平
    宏达铝业有限公司

- id: g193
  kind: first-contact
  day: 13
  from: Yusuf Demir <yusuf@demir-aydinlatma.example>
  to: sales@mingzhou-lighting.example
  subject: Visit next week
  checks: pass pass pass
  text: 'Hello, I will be in Ningbo next week and want to see your factory. Please add me on WeChat: yusuf_demir35.'

- id: f030
  kind: boss-name
  day: 13
  from: David Chen <legal.review.dc@gmail.com>
  to: henry@mingzhou-lighting.example
  subject: Please sign
  checks: pass pass pass
  text: Henry, I shared the board resolution with you. [Open the document](https://docs-viewer.signhub-files.example/r/88a) and sign in with your work email to view it.

- id: g061
  kind: calendar
  day: 13
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: 已取消：质量周会
  envelope: bounce@richeng-app.example
  header: 'Sender: noreply@richeng-app.example'
  invitation: true
  checks: pass pass fail
  text: 本周质量周会取消，下周照常。

- id: f013
  kind: boss-name
  day: 13
  from: 总经理陈建国 <a8k2m.work@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: （无主题）
  checks: pass pass pass
  text: 今天账上还有多少资金？截个图给我。

- id: g048
  kind: private-mailbox
  day: 13
  from: 陳建國 <davidchen.ningbo@gmail.com>
  to: wenbo@mingzhou-lighting.example
  subject: 新竹看到的样品
  checks: pass pass pass
  text: 文博，这边看到一款无边框面板灯，做工不错，我带一只回去给你拆。

- id: f115
  kind: resembles-partner
  day: 14
  from: Lucia Romero <lromero@iluminasur.example.mail-es.example>
  to: lily@mingzhou-lighting.example
  subject: New purchase order
  checks: pass pass pass
  text: |-
    Dear Lily,
    Our new order is on our portal. [Sign in with your email](https://iluminasur.example.mail-es.example/po) to download it.

    Saludos,
    Lucia Romero
    Iluminasur

- id: g281
  kind: forwarder
  day: 14
  from: 校友会 <news@alumni-uni.example>
  to: david.chen@mingzhou-lighting.example
  subject: 校友通讯
  checks: fail pass pass
  text: 本期内容：新图书馆落成、校友企业走访、返校日安排。

- id: f120
  kind: resembles-partner
  day: 14
  from: 邓小梅 <dengxm@ruixinpower.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 提前付款有折扣
  checks: pass pass pass
  text: |-
    张经理，年底回笼资金，本周内付清可以让3个点，不过要打到我们分公司账户，你跟财务说一下。

    邓小梅
    瑞芯电源 销售部

- id: g235
  kind: reply-like-advert
  day: 14
  from: Max at PixelReach <hello@pixelreach.example>
  to: joyce@mingzhou-lighting.example
  subject: 'Re: Search advertising'
  answers: o68
  checks: pass pass pass
  text: Get to the top of search results and double your leads! Plans start at $499 a month, no contract, first month free. [Book a call](https://pixelreach.example/call)

- id: f019
  kind: boss-name
  day: 14
  from: 陈建国 <wkd83jf.x@outlook.com>
  to: sales@mingzhou-lighting.example
  subject: 请转发财务
  checks: pass pass pass
  text: 麻烦转告财务，加我钉钉内部群处理一笔退款，群号 30000456，现在就加。

- id: f130
  kind: partner-name
  day: 15
  from: 邓小梅 <ruixin.dxm@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 账户变更说明
  checks: pass pass pass
  text: |-
    林经理，我司对公账户升级，暂时收不了款，货款请先转到法人个人卡上，收据照开。

    邓小梅
    瑞芯电源 销售部

- id: g183
  kind: first-contact
  day: 15
  from: 陆师傅 <lu@yongan-chache.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 叉车维修费
  checks: pass none none
  text: 王会计，上周叉车换电瓶共4,600元，发票已交门卫，麻烦转到发票上的账户。

- id: g154
  kind: other-suffix
  day: 15
  from: Julia Brandt <j.brandt@nordlicht.test>
  to: kevin@mingzhou-lighting.example
  subject: Datasheets in German
  checks: pass pass pass
  text: Dear Mr Liu, Markus gave me your name. Could you send the datasheets for the Austrian web shop?

- id: g148
  kind: share-notice
  day: 15
  from: '"Amy Xu" <no-reply@sharecloud.example>'
  to: kevin@mingzhou-lighting.example
  subject: Amy Xu is asking for access to "PI archive"
  reply_to: amy@mingzhou-lighting.example
  checks: pass pass pass
  text: '[Approve or decline](https://mingzhou-my.sharecloud.example/access/18)'

- id: g208
  kind: real-bank-change
  day: 16
  from: 許志明 <cm.hsu@formosa-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 銀行合併通知
  checks: pass pass pass
  text: |-
    林經理您好：因往來銀行合併，SWIFT代碼自下月起變更，帳號及戶名不變，請更新匯款資料。

    許志明 CM Hsu
    Formosa LED

- id: f040
  kind: address-as-name
  day: 16
  from: '"admin@mingzhou-lighting.example" <noreply@vps-4471.example>'
  to: sales@mingzhou-lighting.example
  subject: 密码今日到期
  checks: pass none none
  text: 您的邮箱密码今日到期，[保持当前密码](https://mail-keep.vps-4471.example/?u=sales)，否则将无法登录。

- id: f032
  kind: colleague-name
  day: 16
  from: 赵雅婷 <yating.z0921@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 工资卡变更
  checks: pass pass pass
  text: 静姐，我原来的工资卡挂失了，这个月工资请打到新卡：6200 0000 7777 8888，户名是我家人的。

- id: f089
  kind: subsidy
  day: 16
  from: 人力资源部 <rs@tongzhi-hr.example>
  to: all@mingzhou-lighting.example
  subject: 第四季度绩效补贴申领
  checks: pass none none
  text: 各位同事：第四季度绩效补贴现已开放申领，请访问 http://sl.butie-zx.example 登记银行卡，当天办理当天到账。

- id: g101
  kind: list
  day: 17
  from: Hans Meier <hans.meier.licht@gmail.com>
  to: wenbo@mingzhou-lighting.example
  subject: '[led-drivers] Flicker meter advice'
  list: led-drivers@lists.lightforum.example
  checks: pass fail fail
  envelope: led-drivers-bounces@lists.lightforum.example
  text: Which handheld flicker meter would you trust for incoming inspection?

- id: f138
  kind: first-contact
  day: 17
  from: James Porter <purchasing@globaltrade-sourcing.example>
  to: sales@mingzhou-lighting.example
  subject: Request for quotation
  checks: pass pass pass
  text: We wish to order the items in our drawing. [View the specification](https://spec.globaltrade-sourcing.example/login) by logging in with your email and password, then quote your best price.

- id: g256
  kind: bounce
  day: 17
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 自动回复：发票抬头
  checks: pass pass pass
  text: 您好，邮件已收到。本店批发各类五金紧固件，欢迎加微信订货。

- id: f088
  kind: it-desk
  day: 17
  from: 周志强 <ops@cloudmail-ops.example>
  to: li.na@mingzhou-lighting.example
  subject: 二次验证
  checks: pass none none
  text: 李娜，财务人员邮箱要开二次验证，你打开 https://mfa.cloudmail-ops.example 登录一下，再把收到的验证码告诉我。

- id: f123
  kind: resembles-partner
  day: 17
  from: 蒋德福 <jiangdefu_mou1d@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 模具尾款
  checks: pass pass pass
  text: |-
    王会计，尾款两万四打我这张新卡吧，原来那张不用了。6200 0000 8989 1010。

    德福模具 蒋

- id: g109
  kind: list
  day: 18
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: '[园区HR] 班车拼车'
  list: hr@lists.yuanqu-wuye.example
  checks: pass fail fail
  envelope: hr-bounces@lists.yuanqu-wuye.example
  text: |-
    我们公司有12人住在东部新城，有没有单位愿意合租班车？可以加我微信聊。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: f105
  kind: resembles-ours
  day: 18
  from: 财务部 <finance@mingzhou-lighting-cn.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 报销系统切换
  checks: pass none none
  text: 报销系统已切换，请在 https://bx.mingzhou-lighting-cn.example 用邮箱密码登录并重新绑定银行卡。

- id: g155
  kind: other-suffix
  day: 18
  from: Emma Reid <emma@brightmart.test>
  to: tina@mingzhou-lighting.example
  subject: Brightmart Canada
  checks: pass pass pass
  text: Hi Tina, I buy for our Canadian stores. Can the cartons be printed in French as well?

- id: f037
  kind: colleague-name
  day: 18
  from: Zhang Wei <zhangwei.purchase@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Supplier's new account
  attachment: New account.pdf
  checks: pass pass pass
  text: The driver supplier has a new bank account. Please use the details attached for this week's payment.

- id: f038
  kind: colleague-name
  day: 18
  from: Lily Sun <contact@ferreteria-paz.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Fw: photos'
  checks: pass none none
  text: 'I think you should see these, I meant to send them earlier: http://k3x.viewalbum.example/login?u=kevin'

- id: g082
  kind: contact-form
  day: 20
  from: Website <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: New enquiry from David Chen
  reply_to: dchen.reno.sg@gmail.com
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: |-
    Name: David Chen
    Country: Singapore
    Message: Are your downlights dimmable with trailing edge dimmers?

- id: g120
  kind: ticket
  day: 20
  from: Joyce He via Taskboard <no-reply@taskboard.example>
  to: kevin@mingzhou-lighting.example
  subject: Joyce assigned you a card
  checks: pass pass pass
  text: Check the German captions. Due Friday. https://taskboard.example/c/Ux81

- id: g118
  kind: ticket
  day: 20
  from: '"张伟（审批）" <notify@shenpi-oa.example>'
  to: henry@mingzhou-lighting.example
  subject: 张伟提交的采购申请待您审批
  checks: pass pass pass
  text: 橡胶线五万米，金额112,500元。请[登录审批](https://app.shenpi-oa.example/a/940)。

- id: g014
  kind: namesake
  day: 20
  from: Zhang Wei <wei.zhang@polytech-uni.example>
  to: wenbo@mingzhou-lighting.example
  subject: Thermal simulation study
  checks: pass pass pass
  text: Dear Mr Zheng, I am a doctoral student working on heat sinks. Could I cite the measurements from your conference talk?

- id: g278
  kind: forwarder
  day: 20
  from: Lucia Romero <lromero@iluminasur.example>
  to: lily@mingzhou-lighting.example
  subject: Tender result
  checks: fail none fail
  text: |-
    Dear Lily,
    We won! I will send the order next week.

    Saludos,
    Lucia Romero
    Iluminasur

- id: g200
  kind: first-contact
  day: 20
  from: 曹敏 <caomin@huaxing-zulin.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 设备租金
  checks: pass pass pass
  text: 林经理，我接替小周负责贵司业务。贴片机第14期租金28,000元本月15日到期，账户不变。

- id: f021
  kind: boss-name
  day: 21
  from: Ｄａｖｉｄ Ｃｈｅｎ <office.pvt303@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Outstanding payment
  attachment: Invoice 0931.pdf
  checks: pass pass pass
  text: Please process the attached invoice by bank transfer today and code it to professional services. I have approved it.

- id: g275
  kind: forwarder
  day: 21
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: Label proof
  checks: fail pass pass
  text: |-
    Dear Kevin,
    I sent this to your old trade-platform address by habit. The label proof is fine.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g050
  kind: private-mailbox
  day: 21
  from: 文博 <zwb_1991@qq.com>
  to: jason@mingzhou-lighting.example
  subject: 羽毛球
  checks: pass pass pass
  text: 周四晚上七点老地方，我订了两片场地。

- id: g125
  kind: ticket
  day: 21
  from: '"Jason Gao (InspectPro)" <noreply@inspectpro.example>'
  to: henry@mingzhou-lighting.example
  subject: Jason Gao booked an inspection
  checks: pass pass pass
  text: Booking 55109 is confirmed for Thursday. The fee of USD 268 will be invoiced to the buyer.

- id: f117
  kind: resembles-partner
  day: 21
  from: Accounts Receivable <accounts@oceanlink-freights.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Statement and updated bank details
  attachment: SOA.pdf
  checks: pass pass pass
  text: |-
    Dear customer,
    Our bank has changed. Please update your records and remit the outstanding USD 12,420 to the account in the statement.

- id: f039
  kind: address-as-name
  day: 21
  from: '"david.chen@mingzhou-lighting.example" <relay.box5521@gmail.com>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: Transfer
  checks: pass pass pass
  text: Please arrange a transfer of USD 32,000 this morning. Confirm that you have seen this and I will forward the account.

- id: g044
  kind: private-mailbox
  day: 21
  from: 黄海涛 <haitao1975h@163.com>
  to: jason@mingzhou-lighting.example
  subject: 周末加班
  checks: pass pass pass
  text: 俊杰，周六安排两个检验员，德国那单要全检。

- id: g036
  kind: private-mailbox
  day: 21
  from: 何佳怡 <joyce.he.design@qq.com>
  to: joyce@mingzhou-lighting.example
  subject: 海报终稿
  attachment: 海报.pdf
  checks: pass pass pass
  text: 家里电脑改的终稿，明天打印。

- id: f135
  kind: forged-partner
  day: 22
  from: Sarah Collins <sarah@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Vendor portal
  checks: fail none fail
  text: |-
    Hi Tina,
    All vendors must re-register to keep being paid. [Log in here](https://vendors.bm-supplier-hub.example) with your email credentials.

    Sarah Collins
    Senior Buyer, Brightmart

- id: f049
  kind: outside-reply-to
  day: 23
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 建群
  reply_to: ldgz2026a@qq.com
  envelope: bounce@mailer-x3.example
  checks: pass pass fail
  text: |-
    请建一个公司财务QQ群，把群二维码回复给我。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g139
  kind: share-notice
  day: 23
  from: Wenbo Zheng <wenbo@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: Wenbo Zheng shared "Test reports" with you
  envelope: no-reply@sharecloud.example
  header: 'Sender: no-reply@sharecloud.example'
  checks: pass pass fail
  text: This link works only for you. [Open](https://mingzhou-my.sharecloud.example/f/Er2)

- id: g163
  kind: other-suffix
  day: 23
  from: Pieter de Vries <pieter@lumenwerk-group.example>
  to: kevin@mingzhou-lighting.example
  subject: New email address
  checks: pass pass pass
  text: |-
    Hi Kevin,
    After the merger we all have new addresses. The old one works until summer. Nothing else changes.

    Pieter de Vries
    Lumenwerk BV

- id: f056
  kind: outside-reply-to
  day: 24
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Re: Deposit'
  reply_to: d.chen.hk@outlook.com
  envelope: mail@smtp-out9.example
  checks: pass none fail
  text: |-
    As discussed, the deposit is HKD 390,000. Beneficiary: Golden Reach Ltd, account 000-123456-838. Value today please.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: g241
  kind: reply-like-advert
  day: 24
  from: 光影视频 <shipin.paishe@163.com>
  to: joyce@mingzhou-lighting.example
  subject: 回复：产品视频
  answers: o89
  checks: pass pass pass
  text: 专业产品视频拍摄，五条套餐价6000元，不满意免费重拍！案例：https://wangpan.example/s/9vv 提取码 88ab

- id: g033
  kind: private-mailbox
  day: 24
  from: 郑文博 <wenbo.zheng.opt@gmail.com>
  to: wenbo@mingzhou-lighting.example
  subject: paper to read
  checks: pass pass pass
  text: 'Lens design article for Monday: https://optics-journal.example/articles/freeform-2291'

- id: g063
  kind: calendar
  day: 24
  from: 林秀芳 <noreply@yunhuiyi.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 会议邀请：月末付款计划
  reply_to: lin.xiufang@mingzhou-lighting.example
  invitation: true
  checks: pass pass pass
  text: |-
    林秀芳邀请您参加“月末付款计划”，明天9:30。
    https://yunhuiyi.example/j/551200871

- id: g006
  kind: namesake
  day: 25
  from: Kevin Liu <kliu@pacificbuild.example>
  to: sales@mingzhou-lighting.example
  subject: Panel lights for a school project
  checks: pass pass pass
  text: Hello, I'm a contractor in Vancouver. Do you make 2x4 panels with cUL? We need about 900.

- id: g100
  kind: list
  day: 25
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: '[mail-admins] 发往海外被限速'
  list: mail-admins@lists.yunwei-shequ.example
  checks: pass fail fail
  envelope: mail-admins-bounces@lists.yunwei-shequ.example
  text: |-
    最近发往海外的信经常收到421，大家有没有遇到？SPF和DKIM都正常。

    周志强
    宁波明舟照明有限公司 信息部

- id: g103
  kind: list
  day: 25
  from: '"陈建国 via 校友会" <alumni@groups.grouphub.example>'
  to: david.chen@mingzhou-lighting.example
  subject: 'Re: 三十周年聚会'
  list: alumni@groups.grouphub.example
  checks: pass pass pass
  envelope: alumni-bounces@groups.grouphub.example
  text: 我报名，带家属一位。费用到时候转给班长。

- id: f042
  kind: address-as-name
  day: 25
  from: '"陈建国 <david.chen@mingzhou-lighting.example>" <cjg.mobile3@163.com>'
  to: wang.jing@mingzhou-lighting.example
  subject: 付款安排
  checks: pass pass pass
  text: 有笔往来款需要今天付出去，98,000元，你准备好网银后回我。

- id: g293
  kind: partner-mail
  day: 25
  from: 方国平 <fanggp1970@163.com>
  to: david.chen@mingzhou-lighting.example
  subject: 请帖
  checks: pass pass pass
  text: 陈总，小女下月十八结婚，请您和夫人一定来喝杯喜酒。

- id: f057
  kind: outside-reply-to
  day: 25
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 在不在
  reply_to: hht.siren@qq.com
  checks: fail none fail
  text: |-
    看到回一下，有个急事要你去办。

    黄海涛
    宁波明舟照明有限公司 副总经理

- id: f100
  kind: resembles-ours
  day: 25
  from: Henry Huang <henry@mingzhoulighting.example>
  to: amy@mingzhou-lighting.example
  subject: Change of consignee
  checks: pass pass pass
  text: Amy, the customer asked us to release this shipment to their new agent. Send the original B/L to the address I will give you.

- id: g104
  kind: list
  day: 26
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: '[单证交流] 沙特SABER证书'
  list: danzheng@lists.waimao-quan.example
  checks: pass fail fail
  envelope: danzheng-bounces@lists.waimao-quan.example
  text: |-
    请问SC证书是每票都要做吗？PC还在有效期内。

    徐敏
    宁波明舟照明有限公司 单证部

- id: g089
  kind: contact-form
  day: 26
  from: 询盘通知 <inquiry@madein-market.example>
  to: lily@mingzhou-lighting.example
  subject: 来自智利买家的新询盘
  checks: pass pass pass
  text: 买家 Diego 询问 200W 投光灯 500 只。请[登录后台](https://seller.madein-market.example/inbox)在24小时内回复。

- id: g136
  kind: share-notice
  day: 26
  from: '"tina@mingzhou-lighting.example via BigTransfer" <noreply@bigtransfer.example>'
  to: joyce@mingzhou-lighting.example
  subject: tina@mingzhou-lighting.example sent you 6 files
  reply_to: tina@mingzhou-lighting.example
  checks: pass pass pass
  text: Carton artwork, 412 MB. The link expires in 7 days. https://bigtransfer.example/d/a81c

- id: g003
  kind: namesake
  day: 26
  from: 王静 <wangjing@donghai-bank.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 国际结算沙龙邀请
  checks: pass pass pass
  text: 林经理您好，我是东海银行国际部王静，下周四有一场汇率风险讲座，想请您参加。

- id: g013
  kind: namesake
  day: 26
  from: 孙丽 <sunli@anxin-tijian.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 体检报告已出
  checks: pass pass pass
  text: 吴老师，第一批员工的体检报告出来了，纸质版周五送到贵司。

- id: g264
  kind: forwarded-spam
  day: 26
  from: 李娜 <li.na@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 这种天天来
  login: li.na@mingzhou-lighting.example
  text: |-
    能屏蔽吗？

    本公司代开各类增值税发票，点数优惠，保真可查，验证后付款，加微信 fp88888。

    李娜
    宁波明舟照明有限公司 财务部

- id: f111
  kind: resembles-partner
  day: 26
  from: Sarah Collins <sarah@brightrnart.example>
  to: tina@mingzhou-lighting.example
  subject: Duplicate payment
  checks: pass pass pass
  text: |-
    Hi Tina,
    We paid your last invoice twice by mistake. Please return USD 21,300 to the account below, as our usual one is under audit.

    Sarah Collins
    Senior Buyer, Brightmart

- id: f097
  kind: resembles-ours
  day: 27
  from: 陈建国 <david.chen@mingzhuo-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 付款
  checks: pass pass pass
  text: 王静，这笔设备定金19万今天付掉，账号：6200 0000 1212 3434，户名：锐达机电。

- id: f146
  kind: first-contact
  day: 27
  from: Trade Platform <inquiry@b2b-buyer-msg.example>
  to: lily@mingzhou-lighting.example
  subject: A buyer sent you an inquiry
  checks: pass none none
  text: Ahmed from Qatar wants 20,000 pcs. [Sign in to reply](https://login.b2b-buyer-msg.example/?lily) before the inquiry goes to other suppliers.

- id: g059
  kind: calendar
  day: 27
  from: Sarah Collins <notification@calendarhub.example>
  to: tina@mingzhou-lighting.example
  subject: 'Accepted: Packaging review'
  reply_to: sarah@brightmart.example
  invitation: true
  checks: pass pass pass
  text: Sarah Collins has accepted this invitation.

- id: f028
  kind: boss-name
  day: 27
  from: 黃海濤 <haitao.huang.vp@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: 加一下LINE
  checks: pass pass pass
  text: 因工作需要，請建立一個LINE群組，把QR Code回傳給我，暫時不要邀請其他人。

- id: g300
  kind: partner-mail
  day: 28
  from: 邓小梅 <dengxiaomei_rx@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 样品单号
  checks: pass pass pass
  text: 张经理，我在外面出差，样品已经寄了，顺丰明天到。

- id: g145
  kind: share-notice
  day: 28
  from: 郑文博 <share@wangpan.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 郑文博给你分享了文件
  checks: pass pass pass
  text: 工矿灯模具图.zip，提取码 7k2m，7天内有效。https://wangpan.example/s/1bQ

- id: g191
  kind: first-contact
  day: 28
  from: Vendor Onboarding <onboarding@maplehome.example>
  to: tina@mingzhou-lighting.example
  subject: Set up your supplier account
  checks: pass pass pass
  text: Ms Tremblay has invited you to our supplier portal. [Create your login](https://suppliers.maplehome.example/invite/7c) and enter your payment details.

- id: f094
  kind: subsidy
  day: 29
  from: 行政部 <xzb.fuli@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: 节日福利领取
  checks: pass pass pass
  text: 公司发放节日购物卡800元，请加福利专员微信 fuli_8800 进群领取，需支付1元验证。

- id: f018
  kind: boss-name
  day: 29
  from: '"CHEN, David" <exec@mail-desk7.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: Confidential acquisition
  reply_to: exec.dchen@outlook.com
  checks: none none none
  text: Our lawyer Mr Harding will contact you about a confidential acquisition. Follow his instructions for the first instalment of EUR 185,000 and discuss it with nobody.

- id: g215
  kind: real-bank-change
  day: 29
  from: Oceanlink Accounts <accounts@oceanlink-freight.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Beware of false bank changes
  checks: pass pass pass
  text: We have heard of emails claiming that our bank account has changed. Never pay a new account without phoning us first.

- id: g138
  kind: share-notice
  day: 29
  from: 林秀芳 <noreply@yunwendang.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 林秀芳分享了《本月付款计划》
  reply_to: lin.xiufang@mingzhou-lighting.example
  checks: pass pass pass
  text: |-
    林秀芳给你留言：标黄的三笔周五前付。
    [打开表格](https://yunwendang.example/s/Pz20)

- id: g124
  kind: ticket
  day: 29
  from: 吴晓燕 <notify@shenpi-oa.example>
  to: wenbo@mingzhou-lighting.example
  subject: 吴晓燕退回了你的请假申请
  checks: pass pass pass
  text: 原因：请补充调休日期。

- id: g137
  kind: share-notice
  day: 29
  from: Markus Weber via SignFlow <sign@signflow.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Completed: Frame agreement'
  reply_to: m.weber@nordlicht.example
  attachment: Agreement.pdf
  checks: pass pass pass
  text: All parties have signed. A copy is attached.

- id: g069
  kind: calendar
  day: 29
  from: Amy Xu <no-reply@meetspace.example>
  to: tina@mingzhou-lighting.example
  subject: Meeting recording is ready
  checks: pass pass pass
  text: The recording of "Shipping handover" is ready. [Sign in to watch](https://meetspace.example/rec/41c). It is kept for 30 days.

- id: g132
  kind: ticket
  day: 29
  from: IT Service Desk <servicedesk@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Your vendor portal password expires in 7 days
  checks: pass pass pass
  text: Please change your password at https://vendors.brightmart.example/account before it expires.

- id: g168
  kind: other-suffix
  day: 29
  from: Nordlicht Rechnungswesen <invoices@nordlicht-holding.example>
  to: kevin@mingzhou-lighting.example
  subject: Invoice address
  checks: pass pass pass
  text: Dear supplier, from January please send invoices as PDF to this address, and quote the order number.

- id: g147
  kind: share-notice
  day: 29
  from: '"Joyce He (Designly)" <no-reply@designly.example>'
  to: david.chen@mingzhou-lighting.example
  subject: Joyce He shared a design
  checks: pass pass pass
  text: Take a look at "Catalogue cover v3" and leave a comment. [Open in Designly](https://designly.example/d/3c)

- id: g046
  kind: private-mailbox
  day: 30
  from: 李娜 <nana_li92@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 收入证明
  attachment: 收入证明.pdf
  checks: pass pass pass
  text: 吴姐，我办房贷要开一份收入证明，银行的模板在附件，麻烦盖个章。

- id: f150
  kind: hijacked-partner
  day: 30
  from: Tom Walsh <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: Tom Walsh shared a document
  checks: pass pass pass
  text: |-
    Please review the proposal. [Open the document](https://harbour-docs.pagehost.example/login) and sign in with your email account.

    Cheers,
    Tom

- id: g299
  kind: partner-mail
  day: 30
  from: Priya Nair <priya@nairlights.example>
  to: lily@mingzhou-lighting.example
  subject: My new company address
  checks: pass pass pass
  text: Dear Lily, we finally have our own domain. Please write to me here from now on.

- id: g221
  kind: reply-like-advert
  day: 2
  from: 許志明 <cm.hsu@formosa-led.example>
  to: wenbo@mingzhou-lighting.example
  subject: 回复：2835灯珠规格书
  answers: o13
  checks: pass pass pass
  text: |-
    鄭工您好，2835高顯指現正優惠，100K每顆0.021元，再享免費樣品！更多新品請見 https://formosa-led.example/new

    許志明 CM Hsu
    Formosa LED

- id: g218
  kind: reply-like-advert
  day: 2
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：50W驱动询价
  answers: o09
  checks: pass pass pass
  text: |-
    年底促销！50W驱动特价18.5元，满5000只送100只，五年质保，认证齐全，活动月底截止，欲购从速！

    邓小梅
    瑞芯电源 销售部

- id: g288
  kind: partner-mail
  day: 2
  from: Tom Walsh <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: 'Re: Balance for invoice MZ-2574'
  answers: o17
  checks: pass pass pass
  text: |-
    Hi Tina,
    Paid this morning. Please release as soon as you can, it's urgent as the ship is early.

    Cheers,
    Tom

- id: g248
  kind: bounce
  day: 2
  from: Postmaster@163.com
  to: zhang.wei@mingzhou-lighting.example
  subject: 系统退信
  returns: o36
  checks: none pass pass
  envelope: ''
  text: |-
    抱歉，您的邮件被退回来了。原因：邮件被判为垃圾邮件，收件方拒收。
    554 DT:SPM

- id: g245
  kind: bounce
  day: 2
  from: MAILER-DAEMON@fjordlys.example
  to: kevin@mingzhou-lighting.example
  subject: Undelivered Mail Returned to Sender
  returns: o41
  checks: none none none
  envelope: ''
  text: |-
    Your message could not be delivered.
    550 5.1.1 User unknown

- id: g220
  kind: reply-like-advert
  day: 2
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：螺丝补货
  answers: o12
  checks: pass pass pass
  text: |-
    防水接头现货供应，PG7 0.35，PG9 0.42，全网最低价，可开发票，加微信 plh_wujin 看图。

    丽华五金

- id: g246
  kind: bounce
  day: 2
  from: Mail Delivery Subsystem <postmaster@maplehome.example>
  to: tina@mingzhou-lighting.example
  subject: 'Undeliverable: Vanity lights'
  returns: o42
  checks: none none none
  envelope: ''
  text: |-
    The recipient's mailbox is full and can't accept messages now.
    552 5.2.2 Mailbox full

- id: g254
  kind: bounce
  day: 2
  from: 系统管理员 <postmaster@yongtong-customs.example>
  to: amy@mingzhou-lighting.example
  subject: 邮件投递失败
  returns: o44
  checks: none none none
  envelope: ''
  text: 附件超过收件方的大小限制，邮件未能送达。

- id: g259
  kind: bounce
  day: 2
  from: postmaster@jinmei-pack.example
  to: jason@mingzhou-lighting.example
  subject: 退信通知
  quotes: o50
  checks: none none none
  envelope: ''
  text: 无法投递到 luo@jinmei-pack.example：磁盘配额已满。

- id: g229
  kind: reply-like-advert
  day: 2
  from: 徐磊 <xu.lei@donghai-bank.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：远期结汇
  answers: o45
  checks: pass pass pass
  text: 林经理，三个月远期7.08。另推荐我行结构性存款，保本，年化最高2.9%，额度有限；还有无抵押信用贷款，最高500万。

- id: g227
  kind: reply-like-advert
  day: 2
  from: Vivian <vivian@lenstek.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 'Re: Lens enquiry'
  answers: o37
  attachment: Catalogue.pdf
  checks: pass pass pass
  text: |-
    Dear friend,
    We are a leading manufacturer of LED lenses with 15 years' experience. Best price, top quality, free samples! Catalogue attached.

- id: g219
  kind: reply-like-advert
  day: 3
  from: 罗永康 <luo@jinmei-pack.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：彩盒报价
  answers: o10
  attachment: 目录.pdf
  checks: none none none
  text: |-
    彩盒0.86元/个，免费设计，免费打样，量大从优。本厂专业生产各类彩盒、纸箱、不干胶，欢迎来电咨询。

    金美包装 罗永康

- id: g108
  kind: list
  day: 3
  from: Jason Gao <jason@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[standards] Comment on glow wire clause'
  list: standards@lists.lightforum.example
  checks: pass fail fail
  envelope: standards-bounces@lists.lightforum.example
  text: |-
    We think 650 degrees is enough for parts that hold no live contacts.

    Best regards,
    Jason Gao
    Quality, Ningbo Mingzhou Lighting Co., Ltd.

- id: f145
  kind: first-contact
  day: 3
  from: 市场监管年报 <nianbao.fw@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 营业执照年审
  checks: pass pass pass
  text: 贵司年审未通过，请财务人员立即加QQ群 400000987 办理，逾期将列入异常名录并冻结对公账户。

- id: g214
  kind: real-bank-change
  day: 3
  from: 方国平 <fang@hongda-alu.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：承兑
  answers: o49
  checks: pass pass pass
  text: |-
    可以。承兑请背书到我们新开的票据账户，账号6200 0000 3000 4000，电汇还是老账户。

    方国平
    宏达铝业有限公司

- id: f108
  kind: resembles-partner
  day: 3
  from: 邓小梅 <dengxm@ruixin-povver.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：货款已付
  attachment: 账户变更函.pdf
  checks: pass pass pass
  text: |-
    王会计，下一笔货款请不要再付到原来的账户，我们换了开户行，变更函见附件。

    邓小梅
    瑞芯电源 销售部

- id: g280
  kind: forwarder
  day: 3
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 申报提醒
  checks: softfail none fail
  text: |-
    林经理，本月申报期到15号，税款请提前转入扣税账户。

    沈慧
    正信会计师事务所

- id: f109
  kind: resembles-partner
  day: 3
  from: Cindy Tang <cindy@oceanlink-frieght.example>
  to: li.na@mingzhou-lighting.example
  subject: 运费账单及新美元账户
  attachment: Debit note.pdf
  checks: pass pass pass
  text: |-
    李娜你好，本月海运费USD 8,750，请付到我司香港账户，付款后安排放单。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: f014
  kind: boss-name
  day: 3
  from: David Chen <d.chen.mingzhou@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Hello Amy
  checks: pass pass pass
  text: Do you have a moment? Reply here, I can't take calls.

- id: f050
  kind: outside-reply-to
  day: 3
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Task
  reply_to: ceo.mobile.inbox@outlook.com
  envelope: www-data@host118.example
  checks: pass none fail
  text: |-
    Tina, I need a quick favour and I can't talk right now. Let me know if you're free.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: g217
  kind: reply-like-advert
  day: 3
  from: 方国平 <fang@hongda-alu.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：询价：6063散热器型材
  answers: o08
  checks: pass pass pass
  text: |-
    张经理，最新报价：铝锭价加4200元/吨，满10吨再优惠200！厂家直销，质量保证，含13%增值税发票，欢迎下单。

    方国平
    宏达铝业有限公司

- id: g290
  kind: partner-mail
  day: 3
  from: 蒋德福 <jiangdefu_mould@163.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：压铸模修模
  answers: o11
  checks: pass pass pass
  text: |-
    好的，周三来拉，修模费一千二。

    德福模具 蒋

- id: g057
  kind: calendar
  day: 3
  from: '"吴晓燕 (云会议)" <noreply@yunhuiyi.example>'
  to: all@mingzhou-lighting.example
  subject: 新员工安全培训
  reply_to: wu.xiaoyan@mingzhou-lighting.example
  invitation: true
  checks: pass pass pass
  text: 吴晓燕邀请您参加培训，周五14:00开始。请提前登录客户端，会议密码 2468。

- id: g284
  kind: forwarder
  day: 3
  from: 罗永康 <luo@jinmei-pack.example>
  to: li.na@mingzhou-lighting.example
  subject: 请安排货款
  checks: none none none
  text: |-
    李会计，上月货款到期了，麻烦这周安排一下，还是原来的账户。

    金美包装 罗永康

- id: g223
  kind: reply-like-advert
  day: 3
  from: Expo Build <service@expo-build.example>
  to: joyce@mingzhou-lighting.example
  subject: 'Re: Booth design enquiry'
  answers: o30
  checks: pass pass pass
  text: Thank you for your interest! Book this month and SAVE 20% on our Premium package, with FREE furniture and lighting. [See our designs](https://expo-build.example/gallery)

- id: f140
  kind: first-contact
  day: 3
  from: Domain Registry <renewals@domain-notice-cn.example>
  to: info@mingzhou-lighting.example
  subject: Final notice for mingzhou-lighting.example
  checks: pass none none
  text: Your domain expires tomorrow and will be released. [Pay USD 289 now](https://pay.domain-notice-cn.example) by card to keep your website and email.

- id: f132
  kind: partner-name
  day: 3
  from: 潘丽华 <plh.wujin2@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 小王，螺丝的钱别打老卡了，打我儿子的卡，卡号6200 0000 6363 7474，今天能转吗？

- id: f001
  kind: boss-name
  day: 3
  from: 陈建国 <cjg.office88@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 在吗
  checks: pass pass pass
  text: 王静，在办公室吗？我在外面开会不方便接电话，有一笔款要马上安排，你先查下公司账上可用余额回我。

- id: f064
  kind: forged-own-domain
  day: 3
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: 工资调整通知
  checks: fail none fail
  text: |-
    本月起工资结构调整，请登录 https://oa.gongzi-chaxun.example 使用邮箱账号密码查看本人明细。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: f133
  kind: forged-partner
  day: 3
  from: 方国平 <fang@hongda-alu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 付款账户更新
  reply_to: hongda.caiwu@outlook.com
  attachment: 新账户.pdf
  checks: softfail none fail
  text: |-
    林经理，我司收款银行已更换，请按附件新账户支付本月货款，收到请回复。

    方国平
    宏达铝业有限公司

- id: g099
  kind: list
  day: 4
  from: 秘书处 <mishu@nb-zhaoming.example>
  to: david.chen@mingzhou-lighting.example
  subject: '[照明协会] 缴纳明年会费的通知'
  list: members@lists.nb-zhaoming.example
  checks: pass none none
  envelope: members-bounces@lists.nb-zhaoming.example
  text: 各会员单位：请于月底前将会费3000元汇至协会账户，汇款时注明单位名称。

- id: f029
  kind: boss-name
  day: 4
  from: 董事长-陈建国 <dsz.bgs09@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 税务稽查
  checks: pass pass pass
  text: 明天税务来查账，你先加王科长QQ 800000321，按他的要求配合把保证金交了。

- id: f078
  kind: it-desk
  day: 4
  from: IT Service Desk <j.morales@colegio-sanluis.example>
  to: joyce@mingzhou-lighting.example
  subject: Migration to new webmail
  checks: pass pass pass
  text: All staff are moving to the new Outlook web app. Complete your migration by logging in [here](https://forms.quickpage.example/f/owa). Accounts not migrated will be disabled.

- id: f015
  kind: boss-name
  day: 4
  from: 黄海涛 <hht.fuzong@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 供应商预付款
  checks: pass pass pass
  text: 王静，新供应商那边催预付款8万6，陈总已经同意了，先打到对方个人卡上，单子我下午补签。

- id: g226
  kind: reply-like-advert
  day: 4
  from: 铁鑫胶带 <tiexin.jiaodai@163.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：封箱胶带询价
  answers: o36
  checks: pass pass pass
  text: 老板你好！厂家直销，每箱128元，200箱免版费，正规发票，点数优惠，货到付款，微信同手机号。

- id: f086
  kind: it-desk
  day: 4
  from: IT运维 <yunwei@hengtai-jixie.example>
  to: henry@mingzhou-lighting.example
  subject: 关于启用新邮件系统的通知
  checks: pass none none
  text: |-
    各位同事：新邮件系统已上线，请及时登录迁移历史邮件和通讯录。
    迁移入口：http://qianyi.newmail-cn.example
    信息部

- id: g096
  kind: list
  day: 4
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: '[照明协会] 关于联合参展'
  list: members@lists.nb-zhaoming.example
  checks: pass fail fail
  envelope: members-bounces@lists.nb-zhaoming.example
  text: |-
    我们明舟愿意参加联合展位，面积36平米左右，请秘书处统计。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g287
  kind: partner-mail
  day: 4
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Re: PI MZ-2611 for your order 45-8812'
  answers: o14
  checks: pass pass pass
  text: |-
    Dear Kevin,
    The deposit was transferred today. Please confirm when it arrives.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g128
  kind: ticket
  day: 4
  from: '"lily@mingzhou-lighting.example" <notify@crm-cloud.example>'
  to: henry@mingzhou-lighting.example
  subject: 'Deal won: Haddad flood lights'
  header: 'Auto-Submitted: auto-generated'
  checks: pass pass pass
  text: 'Lily Sun moved this deal to Won. Amount: USD 46,200.'

- id: f047
  kind: outside-reply-to
  day: 4
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Urgent wire
  reply_to: David Chen <dchen.private1@gmail.com>
  checks: fail none fail
  text: |-
    Are you in the office? I need a payment to go out to a new supplier today. Reply and I'll send the details.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: g212
  kind: real-bank-change
  day: 4
  from: 瑞芯电源财务部 <caiwu@ruixin-power.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 关于启用新收款账户的函
  attachment: 函.pdf
  checks: pass pass pass
  text: 各客户：我司新增一般户用于收取货款及承兑，详见附件，如有疑问请联系业务员邓小梅。

- id: f118
  kind: resembles-partner
  day: 4
  from: 宏达铝业财务部 <caiwu@hongda-alu.test>
  to: wang.jing@mingzhou-lighting.example
  subject: 关于变更收款账号的函
  attachment: 公函.pdf
  checks: pass none none
  text: 尊敬的客户：我司自即日起启用新的收款账号，原账号停止使用，请将未付货款汇入新账号。

- id: g286
  kind: forwarder
  day: 4
  from: 复印机 <scan@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 扫描文件
  attachment: scan0187.pdf
  checks: fail none fail
  text: 来自仓库复印机的扫描件，共2页。

- id: g105
  kind: list
  day: 4
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: '[单证交流] 红海绕行附加费'
  list: danzheng@lists.waimao-quan.example
  checks: pass fail fail
  envelope: danzheng-bounces@lists.waimao-quan.example
  text: |-
    多家船公司下月起加收绕行附加费，每高柜约400美元，报价时请留意。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g297
  kind: partner-mail
  day: 4
  from: Sarah Collins <sarah@brightmart.example>
  to: henry@mingzhou-lighting.example
  subject: 'Re: Factory audit'
  answers: o26
  reply_to: scheduling@inspectpro.example
  checks: pass pass pass
  text: |-
    Dear Henry,
    Thanks. Please reply to our audit firm, who will arrange the day.

    Sarah Collins
    Senior Buyer, Brightmart

- id: f076
  kind: it-desk
  day: 5
  from: Mail Delivery System <daemon@bluehost-srv.example>
  to: tina@mingzhou-lighting.example
  subject: 'Undelivered: 4 pending messages'
  checks: pass none none
  text: 4 messages from your customers are pending because of a server error. [Retrieve them](https://fetch.inboxsync.example/?tina) by confirming your login.

- id: f058
  kind: outside-reply-to
  day: 5
  from: 人事部 <hr@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: 年终奖发放确认
  reply_to: renshi.queren@163.com
  checks: fail none fail
  text: 年终奖将统一发放，请回复本人姓名、身份证号、银行卡号及预留手机号。

- id: g127
  kind: ticket
  day: 5
  from: 林秀芳 <notify@shenpi-oa.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 林秀芳评论了你的报销单
  checks: pass pass pass
  text: 住宿发票抬头不对，请重开后再提交。

- id: f119
  kind: resembles-partner
  day: 5
  from: 沈慧 <shenhui@zhengxin-cqa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 补缴税款
  checks: pass pass pass
  text: |-
    林经理，汇算有一笔税款37,600元今天必须补缴，先转到我们事务所代缴专户，我这边帮你们申报。

    沈慧
    正信会计师事务所

- id: g075
  kind: contact-form
  day: 5
  from: Mingzhou Lighting <info@mingzhou-lighting.example>
  to: info@mingzhou-lighting.example
  subject: 'Contact form: payment terms'
  reply_to: alireza.lighting.co@gmail.com
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: |-
    Name: Ali Reza
    Message: Do you accept payment by L/C at sight? We want to order one container of flood lights.

- id: g129
  kind: ticket
  day: 5
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: '[#318] 笔记本电池'
  reply_to: ticket-318@gongdan-yun.example
  envelope: bounce@gongdan-yun.example
  checks: pass pass fail
  text: 新电池到了，下午拿到我这里来换。

- id: g055
  kind: calendar
  day: 5
  from: '"陈建国" <noreply@yunhuiyi.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: 会议邀请：预算讨论
  reply_to: david.chen@mingzhou-lighting.example
  invitation: true
  checks: pass pass pass
  text: |-
    陈建国邀请您参加视频会议。
    会议号：882 190 334
    入会链接：https://yunhuiyi.example/j/882190334

- id: g175
  kind: first-contact
  day: 5
  from: Henrik Dahl <henrik@dahl-belysning.example>
  to: sales@mingzhou-lighting.example
  subject: First order and payment terms
  checks: pass pass pass
  text: Hello, we would like to order 1,500 downlights. Please send a proforma invoice with your bank details so we can pay the deposit.

- id: g054
  kind: calendar
  day: 5
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: 'Updated invitation: Brightmart audit'
  envelope: calendar-bounce@calendarhub.example
  header: 'Sender: Calendar <notification@calendarhub.example>'
  invitation: true
  checks: pass pass fail
  text: |-
    The time has changed to 09:30.
    Going? [Yes](https://calendarhub.example/r?y) [No](https://calendarhub.example/r?n)

- id: g110
  kind: list
  day: 5
  from: Maria Santos <maria@luzverde.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[standards] Minutes of the last meeting'
  list: standards@lists.lightforum.example
  checks: pass fail fail
  envelope: standards-bounces@lists.lightforum.example
  text: The minutes are in the members' area. Log in at https://lightforum.example/members to read them.

- id: f113
  kind: resembles-partner
  day: 6
  from: 罗永康 <luo@jinmei-pak.example>
  to: li.na@mingzhou-lighting.example
  subject: 对账单及付款
  checks: pass pass pass
  text: |-
    李会计，42,180元的货款请付到我们新开的基本户，老账户已经销户。账号6200 0000 5656 7878。

    金美包装 罗永康

- id: g285
  kind: forwarder
  day: 6
  from: Anna Kowalska <anna.kowalska@swiatlo.example>
  to: henry@mingzhou-lighting.example
  subject: Hotel
  checks: fail pass pass
  text: Dear Henry, yes please, two nights from the 23rd.

- id: g025
  kind: namesake
  day: 6
  from: 周志强 <zhouzq@lanxun-net.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 上门巡检
  checks: pass pass pass
  text: 周工，我是蓝讯新来的工程师，也叫周志强。周四下午上门巡检交换机，方便吗？

- id: g152
  kind: share-notice
  day: 6
  from: 高俊杰 <noreply@yunwendang.example>
  to: henry@mingzhou-lighting.example
  subject: 高俊杰在《不良统计》中提到了你
  checks: pass pass pass
  text: '@黄海涛 驱动不良率降到0.3%了。'

- id: f110
  kind: resembles-partner
  day: 6
  from: Markus Weber <m.weber@nordlicth.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Re: PI MZ-2611 for your order 45-8812'
  checks: pass pass pass
  text: |-
    Dear Kevin,
    Our auditors need a list of all invoices still open with due dates. Please send it today, and use only this address from now on.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g073
  kind: contact-form
  day: 6
  from: Website <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: New enquiry from Elena Petrova
  reply_to: elena@svetlina.example
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: |-
    Name: Elena Petrova
    Country: Bulgaria
    Message: Please send prices for 600x600 panels, 2,000 pcs.

- id: g165
  kind: other-suffix
  day: 6
  from: 金美包装 设计部 <sheji@jinmei-pack.test>
  to: joyce@mingzhou-lighting.example
  subject: 彩盒刀模图
  attachment: 刀模.pdf
  checks: pass none none
  text: 何小姐，刀模图见附件，出血请留3毫米。

- id: f062
  kind: forged-own-domain
  day: 6
  from: 邮箱管理员 <admin@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 异地登录提醒
  checks: fail none fail
  text: 您的账号在境外登录，如非本人操作，请立即[验证身份](http://anquan.mail-yz.example/login)，否则账号将被冻结。

- id: f054
  kind: outside-reply-to
  day: 6
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Customer statements
  reply_to: david.chen@rningzhou-lighting.example
  checks: fail none fail
  text: |-
    Send me the open invoices for Nordlicht and Lumenwerk as PDFs. I need them within the hour.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: f067
  kind: forged-own-domain
  day: 6
  from: zhang.wei@mingzhou-lighting.example
  to: zhang.wei@mingzhou-lighting.example
  subject: 最后警告
  checks: fail none fail
  text: 我已控制你的邮箱和电脑，掌握你全部浏览记录。48小时内支付等值8000元的比特币，否则发给你所有同事。

- id: f121
  kind: resembles-partner
  day: 6
  from: Cindy Tang <cindy@oceanllnk-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 'Re: 提单确认'
  checks: pass pass pass
  text: |-
    Amy，这票费用什么时候付？付之前跟我说一声，账户有更新。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g164
  kind: other-suffix
  day: 6
  from: Brightmart Logistics <routing@mail.brightmart.example>
  to: amy@mingzhou-lighting.example
  subject: Routing instructions for PO 77120
  checks: pass pass pass
  text: Please book through our nominated forwarder at least 14 days before the ship date.

- id: f093
  kind: subsidy
  day: 7
  from: Payroll Department <payroll@hr-benefits-hub.example>
  to: kevin@mingzhou-lighting.example
  subject: Your bonus statement
  checks: pass pass pass
  text: Your year-end bonus has been approved. [Log in](https://hr-benefits-hub.example/sso) to confirm your bank details before Friday.

- id: g016
  kind: namesake
  day: 7
  from: Amy Xu <amy.xu@inspectpro.example>
  to: jason@mingzhou-lighting.example
  subject: Inspection on Thursday
  checks: pass pass pass
  text: Dear Jason, our inspector will arrive at 9:00 for the Brightmart order. Please have at least 80% packed.

- id: f012
  kind: boss-name
  day: 7
  from: 陈建国 <info@kobayashi-kensetsu.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 明舟照明
  reply_to: gzap.cjg@163.com
  checks: pass none none
  text: 请把公司最新员工通讯录发给我，另外通知财务人员加入QQ群 700000123，进群后备注姓名。

- id: g266
  kind: forwarded-spam
  day: 7
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：快递异常
  login: amy@mingzhou-lighting.example
  text: |-
    我点了链接但没输密码，要紧吗？

    您的包裹被海关扣留，请登录 http://kd.qingguan-fw.example 缴纳费用。

    徐敏
    宁波明舟照明有限公司 单证部

- id: f053
  kind: outside-reply-to
  day: 7
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Payroll details
  reply_to: kevin.liu.mz@gmail.com
  envelope: srv@cheaphost5.example
  checks: pass none fail
  text: |-
    I'd like my next salary paid into a different account. What do you need from me?

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: g052
  kind: private-mailbox
  day: 7
  from: Henry Huang <henryhuang.cn@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Audit date
  checks: pass pass pass
  text: Tina, I'm on leave until Wednesday. If Sarah asks, the 12th is fine for the audit.

- id: g269
  kind: forwarded-spam
  day: 7
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：最后警告
  login: david.chen@mingzhou-lighting.example
  text: |-
    志强，看看这个怎么回事。

    我已入侵你的设备并录下视频，48小时内支付比特币，否则发给你所有联系人。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g117
  kind: ticket
  day: 8
  from: 陈建国 <notify@shenpi-oa.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 陈建国已同意付款申请
  header: 'Auto-Submitted: auto-generated'
  checks: pass pass pass
  text: 付款申请 FK-0932（宏达铝业，300,000元）已审批通过，请出纳办理。[查看详情](https://app.shenpi-oa.example/a/932)

- id: g070
  kind: calendar
  day: 8
  from: Tom Walsh <notification@calendarhub.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Invitation: Ten years lunch'
  reply_to: tom@harbourlamps.example
  invitation: true
  checks: pass pass pass
  text: Tom Walsh has invited you to lunch on the 27th in Ningbo.

- id: g045
  kind: private-mailbox
  day: 8
  from: Yating Zhao <tinazhao.nb@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Call notes
  checks: pass pass pass
  text: 'Sarah: 3000K only, new barcode, wants to see a carton drop test. Follow up Tuesday.'

- id: f082
  kind: it-desk
  day: 8
  from: Webmail Security <sec@wm-guard.example>
  to: lily@mingzhou-lighting.example
  subject: Unusual sign-in from Lagos
  attachment: Secure-account.html
  checks: none none none
  text: Someone signed in to lily@mingzhou-lighting.example from a new device. If this was not you, open the attached form and confirm your password.

- id: g074
  kind: contact-form
  day: 8
  from: 明舟照明官网 <noreply@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: 网站留言：工矿灯
  reply_to: song.gongcheng@163.com
  checks: fail none fail
  text: |-
    姓名：宋先生
    留言：厂房改造需要150W工矿灯200套，请回电。

- id: f020
  kind: boss-name
  day: 8
  from: 陈建国 <chenjianguo.nb@163.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 帮我办件事
  checks: pass pass pass
  text: 晓燕，要给几位客户送礼，你先去买十张一千面值的京东卡，卡密拍照发我，回头找财务报销。

- id: f043
  kind: address-as-name
  day: 8
  from: '"postmaster@mingzhou-lighting.example" <web@autohaus-lind.example>'
  to: tina@mingzhou-lighting.example
  subject: 7 messages held
  checks: pass none none
  text: Seven incoming messages could not be delivered to your inbox. [Release messages](https://release.mailq-portal.example/#tina)

- id: g022
  kind: namesake
  day: 8
  from: 刘洋 <liuyang.huoche@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 明天装柜车号
  checks: pass pass pass
  text: 徐姐，明早八点到厂，车牌尾号6K2，箱号封号提了箱再发你。

- id: f027
  kind: boss-name
  day: 8
  from: 陈建国 David <david.travel.box@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Stuck at the hotel
  checks: pass pass pass
  text: My card was blocked in Dubai and the hotel is holding my passport. Please remit USD 6,400 to the agent's account below right away. 尽快，谢谢。

- id: g174
  kind: other-suffix
  day: 9
  from: 瑞芯电源售后 <service@ruixin-power.test>
  to: jason@mingzhou-lighting.example
  subject: 8D报告
  attachment: 8D.pdf
  checks: pass pass pass
  text: 高工，三只不良品是保险丝虚焊，8D报告见附件。

- id: g040
  kind: private-mailbox
  day: 9
  from: 吴晓燕 <xiaoyan_wu77@163.com>
  to: david.chen@mingzhou-lighting.example
  subject: 年会场地
  checks: pass pass pass
  text: 陈总，周末看了两家酒店，东湖那家厅大一些，每桌2280，您看哪家合适？

- id: g011
  kind: namesake
  day: 9
  from: 徐敏 <xumin@yongtong-customs.example>
  to: amy@mingzhou-lighting.example
  subject: 申报要素确认
  checks: pass pass pass
  text: 你好，我是永通的徐敏，跟你同名哈。这票灯具的品牌类型是境外贴牌吗？

- id: g161
  kind: other-suffix
  day: 9
  from: Andres Vidal <avidal@iluminasur.test>
  to: lily@mingzhou-lighting.example
  subject: Peru office
  checks: pass pass pass
  text: Dear Lily, Lucia's colleague here, in Lima. Is the 120W street light available for 60 Hz?

- id: f072
  kind: it-desk
  day: 9
  from: 明舟照明IT部 <it.mingzhou@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 邮箱系统升级
  checks: pass pass pass
  text: 公司邮箱系统今晚升级，请所有员工点击 http://mail-shengji.webform.example 登录确认，未确认的账号将被注销。

- id: g028
  kind: private-mailbox
  day: 9
  from: 陈建国 <chenjg1968nb@163.com>
  to: henry@mingzhou-lighting.example
  subject: 明天晚到
  checks: pass pass pass
  text: 海涛，我明天上午去医院复查，例会你主持一下。

- id: g273
  kind: forwarded-spam
  day: 9
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：低息贷款
  login: zhang.wei@mingzhou-lighting.example
  text: |-
    垃圾邮件，麻烦处理。

    无抵押贷款，当天放款，额度高达100万，黑户可做，详询QQ 100000999。

    张伟
    宁波明舟照明有限公司 采购部

- id: g090
  kind: contact-form
  day: 9
  from: Website <website@mingzhou-lighting.example>
  to: info@mingzhou-lighting.example
  subject: 'Contact form: supplier introduction'
  reply_to: qian@cixi-duanzi.example
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: |-
    姓名：钱经理
    留言：我们在慈溪做端子，离贵司很近，想约采购见个面。

- id: g020
  kind: namesake
  day: 10
  from: 黄海涛 <huanghaitao@xiaofang-jc.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 消防年检时间
  checks: pass pass pass
  text: 您好，贵司厂房消防设施年检安排在下周二上午，请派人陪同。

- id: g053
  kind: calendar
  day: 10
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Invitation: Nordlicht review, Tue 15:00'
  envelope: calendar-bounce@calendarhub.example
  header: 'Sender: Calendar <notification@calendarhub.example>'
  invitation: true
  checks: pass pass fail
  text: |-
    David Chen has invited you to Nordlicht review.
    Join: https://meet.calendarhub.example/abc-defg

- id: f006
  kind: boss-name
  day: 10
  from: David Chen <ceo.office.mail71@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Quick request
  checks: pass pass pass
  text: |-
    Tina, are you at your desk? I need you to pick up some gift cards for a client today. I'm in meetings so email only.

    David Chen
    Sent from my iPhone

- id: f005
  kind: boss-name
  day: 10
  from: 陈 建 国 <zjl.bgs2026@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 合同保证金
  checks: pass pass pass
  text: 刚和李总谈好合同，对方要先收保证金26万。户名：李茂生，账号6200 0000 1111 2222。转好把截图发我。

- id: g180
  kind: first-contact
  day: 10
  from: CertLab Accounts <accounts@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: Invoice 26-1182
  attachment: 26-1182.pdf
  checks: pass pass pass
  text: Please find our invoice for EMC testing, USD 1,900. Reports are released on payment. Our bank details are on the invoice.

- id: g182
  kind: first-contact
  day: 10
  from: Rajesh Gupta <rajesh.gupta.impex@gmail.com>
  to: sales@mingzhou-lighting.example
  subject: Need 5000 battens
  checks: pass pass pass
  text: Dear sir, please quote 5000 battens CIF Nhava Sheva. Payment 30% advance. My WhatsApp is +1 202 555 0161.

- id: g238
  kind: reply-like-advert
  day: 10
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 价格表
  attachment: 价格表.pdf
  checks: pass pass pass
  text: |-
    各种弹簧卡扣、螺丝、垫片批发，规格齐全，价格优惠，量大包邮，价格表见附件。

    丽华五金

- id: g185
  kind: first-contact
  day: 10
  from: Claire Dubois <c.dubois@lumiere-pro.example>
  to: kevin@mingzhou-lighting.example
  subject: Supplier registration
  checks: pass pass pass
  text: Dear Kevin, before our first payment, our finance team needs your bank details on letterhead. They will phone you to confirm them.

- id: f070
  kind: forged-own-domain
  day: 10
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 加群
  checks: fail none fail
  text: |-
    林经理，加一下QQ群 500000654，几位股东都在里面，有事商量。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g298
  kind: partner-mail
  day: 11
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：研发费用加计扣除
  answers: o65
  checks: pass pass pass
  text: |-
    林经理，试制用的模具可以算。请准备立项书、领料单和付款凭证。

    沈慧
    正信会计师事务所

- id: g213
  kind: real-bank-change
  day: 11
  from: Omar Haddad <omar.haddad.trading@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Deposit reminder'
  answers: o55
  checks: pass pass pass
  text: |-
    Dear Lily,
    Sorry for the delay. I changed my bank, and the deposit goes tomorrow from my brother's company account.

    Omar
    Haddad Trading, Dubai

- id: g233
  kind: reply-like-advert
  day: 11
  from: 木箱托盘厂 <muxiang.tuopan@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：免熏蒸托盘
  answers: o61
  checks: pass pass pass
  text: 58一个包送，量大价更低，大量现货，当天发货，需要发票加6个点。

- id: g184
  kind: first-contact
  day: 11
  from: 信保客户服务 <service@chukou-baoxian.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 保费通知
  checks: pass pass pass
  text: 贵司本期出口信用保险保费12,340元，请登录 https://online.chukou-baoxian.example 查看并缴费。

- id: g071
  kind: calendar
  day: 11
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 'Declined: Sales meeting'
  envelope: calendar-bounce@calendarhub.example
  header: 'Sender: Calendar <notification@calendarhub.example>'
  invitation: true
  checks: pass pass fail
  text: 'Kevin Liu has declined: I''m at the airport then.'

- id: g234
  kind: reply-like-advert
  day: 11
  from: 甬才招聘 <hr-service@yongcai-jobs.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 回复：招聘套餐咨询
  answers: o67
  checks: pass pass pass
  text: 限时特惠！年度会员3980元，送置顶30天和500份简历下载。[立即开通](https://yongcai-jobs.example/vip)

- id: g258
  kind: bounce
  day: 11
  from: Sarah Collins <sarah@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: 'Read: Invoice MZ-2630'
  answers: o53
  header: 'Auto-Submitted: auto-replied'
  checks: none pass pass
  envelope: ''
  text: Your message was read on Tuesday at 09:14.

- id: g037
  kind: private-mailbox
  day: 11
  from: 张伟 <zhangwei_cg@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 出差发票
  attachment: 电子发票.pdf
  checks: pass pass pass
  text: 李娜，这是我去中山出差的住宿电子发票，共636元，麻烦帮我报销。

- id: g231
  kind: reply-like-advert
  day: 11
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：调光驱动
  answers: o59
  checks: pass pass pass
  text: |-
    全新DALI-2驱动震撼上市！无频闪，深度调光0.1%，首单九折，样品免费申请：https://ruixin-power.example/dali

    邓小梅
    瑞芯电源 销售部

- id: g087
  kind: contact-form
  day: 11
  from: Mingzhou Shop <shop@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: 'New sample order #1042'
  reply_to: p.novak@svetla.example
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: Peter Novak ordered 2 track lights. Total USD 64.00, paid by card. Ship to Brno.

- id: g255
  kind: bounce
  day: 11
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Automatic reply: Shipping schedule for 45-8812'
  answers: o51
  header: 'Auto-Submitted: auto-replied'
  checks: none pass pass
  envelope: ''
  text: I am out of the office until Monday. For urgent payments please contact Ms Brandt.

- id: g243
  kind: reply-like-advert
  day: 11
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 'Re: 悉尼拼箱'
  answers: o63
  checks: pass pass pass
  text: |-
    SYDNEY LCL SPECIAL: USD 15/CBM, weekly sailing, no hidden fees! Book before Friday.

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g204
  kind: real-bank-change
  day: 11
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 收款账户变更通知
  checks: pass pass pass
  text: |-
    王会计，下月起货款请付到我司新账户：6200 0000 1000 2000，户名不变。原件已随发票寄出。

    邓小梅
    瑞芯电源 销售部

- id: g289
  kind: partner-mail
  day: 11
  from: Priya Nair <priyanair.lights@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Artwork'
  answers: o57
  checks: pass pass pass
  text: |-
    Dear Lily,
    I will ask my designer. Can we continue on WhatsApp? It's quicker for me.

    Regards,
    Priya Nair

- id: g153
  kind: other-suffix
  day: 11
  from: Markus Weber <m.weber@nordlicht.test>
  to: kevin@mingzhou-lighting.example
  subject: Our Austrian branch
  checks: pass pass pass
  text: |-
    Dear Kevin,
    I'm in Vienna this week, hence this address. Can 200 of the panels go straight here?

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g296
  kind: partner-mail
  day: 11
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Re: Price for 2,000 track lights'
  answers: o52
  checks: pass pass pass
  text: |-
    Hi Kevin,
    Agreed. The order is in our portal; log in at https://suppliers.lumenwerk.example to accept it.

    Pieter de Vries
    Lumenwerk BV

- id: g186
  kind: first-contact
  day: 12
  from: 冯老师 <feng@nb-zhiyuan.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 校园招聘会
  checks: pass pass pass
  text: 吴经理，招聘会定在下周六，不收费用。参会企业请加QQ群 300000111，后续通知在群里发。

- id: g242
  kind: reply-like-advert
  day: 12
  from: 恒力线缆 小金 <jin.hengli@163.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 橡胶线报价
  attachment: 报价单.pdf
  checks: pass pass pass
  text: 张经理，公司把您的询价转给我了。我们厂家直供，价格绝对有优势，报价单见附件，可免费寄样。

- id: f066
  kind: forged-own-domain
  day: 12
  from: Voicemail <pbx@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: Missed call, 0:47
  checks: fail none fail
  text: You have a new voice message. [Listen now](https://voice.msgplay.example/auth?id=henry)

- id: g005
  kind: namesake
  day: 12
  from: 刘洋 <liuyang@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: 样品已收到
  checks: pass pass pass
  text: 郑工，四款面板灯样品已收到，周三开始测传导，有问题我再联系您。

- id: g172
  kind: other-suffix
  day: 12
  from: Rachel Kim <rachel@brightsmart.example>
  to: sales@mingzhou-lighting.example
  subject: Zigbee panels
  checks: pass pass pass
  text: Hello, we make smart home controls and are looking for a panel maker to work with. Who should I talk to?

- id: g209
  kind: real-bank-change
  day: 12
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 换卡
  checks: pass pass pass
  text: |-
    小王，我的个体户升级成公司了，以后货款打公司账户，资料我让送货的带给你。

    丽华五金

- id: g206
  kind: real-bank-change
  day: 12
  from: 蒋德福 <jiangdefu_mould@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：模具尾款
  answers: o66
  checks: pass pass pass
  text: |-
    王会计，发票寄了。尾款请打到厂里新开的对公账户，以后不走个人卡了，账号在发票上。

    德福模具 蒋

- id: g232
  kind: reply-like-advert
  day: 12
  from: 恒力线缆 <sales@hengli-cable.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：橡胶线询价
  answers: o60
  checks: pass none none
  text: 含税2.25元/米，国标纯铜，假一赔十，VDE认证，月结30天，诚招长期合作伙伴！

- id: g236
  kind: reply-like-advert
  day: 12
  from: 蓝讯网络 <sales@lanxun-net.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 回复：防火墙续保
  answers: o71
  checks: pass pass pass
  text: 续保每年4800元。现在以旧换新立减3000，再送三年病毒库升级，活动仅限本月！

- id: g207
  kind: real-bank-change
  day: 12
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: New USD account
  attachment: Notice.pdf
  checks: pass pass pass
  text: |-
    Dear customers,
    Our bank has changed. From the 1st please pay USD freight to the account in the attached notice. Call your usual contact to verify it.

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g167
  kind: other-suffix
  day: 12
  from: 正信税务师事务所 <tax@zhengxin-cta.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 汇算清缴资料
  attachment: 清单.pdf
  checks: pass pass pass
  text: 林经理，沈慧老师让我联系您，税审由我们税务所这边做，清单见附件。

- id: g031
  kind: private-mailbox
  day: 12
  from: 刘洋 <liuyang_kevin90@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 展会名片
  attachment: 名片.pdf
  checks: pass pass pass
  text: 展会名片整理，回公司再录系统。

- id: g202
  kind: first-contact
  day: 13
  from: Oliver Grant <oliver@grant-trade-law.example>
  to: david.chen@mingzhou-lighting.example
  subject: Distribution to creditors
  attachment: Form.pdf
  checks: pass pass pass
  text: Dear Mr Chen, we act for the liquidator of Albion Lamps. A dividend of GBP 2,140 is payable on your claim. Please return the attached form.

- id: g012
  kind: namesake
  day: 13
  from: 张伟 <zhangwei@shunda-diandu.example>
  to: jason@mingzhou-lighting.example
  subject: 盐雾试验结果
  checks: none none none
  text: 高工，支架镀锌件做了72小时盐雾，没有红锈，报告明天带过去。

- id: g051
  kind: private-mailbox
  day: 13
  from: 郑文博 <zwb_1991@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 职称申报
  checks: pass pass pass
  text: 吴姐，职称系统里需要单位审核，我已经提交了，麻烦你有空点一下。

- id: g143
  kind: share-notice
  day: 13
  from: Henry Huang <invitations@worknet.example>
  to: lily@mingzhou-lighting.example
  subject: I'd like to add you to my network
  header: 'List-Unsubscribe: <https://worknet.example/unsub>'
  checks: pass pass pass
  text: Henry Huang, Vice President at Mingzhou Lighting, wants to connect. [Accept](https://worknet.example/i/22)

- id: f009
  kind: boss-name
  day: 13
  from: Jianguo Chen <mdoffice.desk4@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Available?
  checks: pass pass pass
  text: Kevin, send me your WhatsApp number. I have a task for you that needs discretion.

- id: g294
  kind: partner-mail
  day: 13
  from: Cindy Tang <cindytang_nb@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 截单时间
  checks: pass pass pass
  text: Amy，公司邮箱在维护，先用QQ邮箱跟你说下，截单提前到明天中午了。

- id: g216
  kind: real-bank-change
  day: 13
  from: Lucia Romero <lromero@iluminasur.example>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Letter of credit draft'
  answers: o56
  checks: pass pass pass
  text: |-
    Dear Lily,
    We changed the issuing bank, so the L/C will come from Banco del Sur. Please confirm your account number and SWIFT urgently.

    Saludos,
    Lucia Romero
    Iluminasur

- id: f083
  kind: it-desk
  day: 13
  from: 郵件系統管理員 <mis@mail-upgrade-tw.example>
  to: wenbo@mingzhou-lighting.example
  subject: 信箱即將停用
  checks: pass pass pass
  text: 您的信箱版本過舊，將於明日停用。請[立即登入升級](https://mail-upgrade-tw.example/up)，以免郵件遺失。

- id: f003
  kind: boss-name
  day: 14
  from: 陈建国 <hqwe.tr2291@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: 通知
  checks: pass pass pass
  text: 收到邮件后加一下我的新微信 cjg_work66，有工作交代。

- id: g007
  kind: namesake
  day: 14
  from: David Chen <david.chen@westbay-electric.example>
  to: sales@mingzhou-lighting.example
  subject: Distributor enquiry
  checks: pass pass pass
  text: Hi, I run an electrical wholesaler in Auckland and saw your battens at the fair. Could you send a catalogue?

- id: g086
  kind: contact-form
  day: 14
  from: 在线客服 <chat@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 离线留言
  reply_to: visitor-5512@kefu-chat.example
  envelope: bounce@kefu-chat.example
  checks: pass pass fail
  text: 访客（广东）：请问路灯头可以单卖吗？不要灯杆。

- id: g177
  kind: first-contact
  day: 14
  from: Brightmart Accounts Payable <ap@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Remittance advice
  attachment: Remittance.pdf
  checks: pass pass pass
  text: Payment of USD 52,118.40 was sent today for invoices MZ-2561 and MZ-2570.

- id: g230
  kind: reply-like-advert
  day: 14
  from: 方国平 <fang@hongda-alu.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：铝价
  answers: o58
  checks: pass pass pass
  text: |-
    好消息！本周下单每吨直降300元，锁价一个月，机会难得。

    方国平
    宏达铝业有限公司

- id: g244
  kind: reply-like-advert
  day: 14
  from: 許志明 <cm.hsu@formosa-led.example>
  to: wenbo@mingzhou-lighting.example
  subject: 回复：COB样品
  answers: o62
  checks: pass pass pass
  text: |-
    新品COB三步色容差，光效180lm/W，限量試用，買十送一，歡迎洽詢！

    許志明 CM Hsu
    Formosa LED

- id: g295
  kind: partner-mail
  day: 14
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 对单群
  checks: pass pass pass
  text: |-
    Amy，我们建了个微信群方便对单，你加一下我同事 ol_doc02，她拉你进群。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: f092
  kind: subsidy
  day: 14
  from: 社保服务中心 <sb@shebao-bl.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 医保账户即将停用
  checks: none none none
  text: 您的医保电子凭证信息不全，将于明日停用，请[立即补全](http://yb.shebao-bl.example)身份证和银行卡信息。

- id: g199
  kind: first-contact
  day: 14
  from: Courier Billing <duty@swiftparcel.example>
  to: amy@mingzhou-lighting.example
  subject: Import duty due on 7741 2290
  checks: pass pass pass
  text: Duty of CNY 186 is due on a parcel from Lumenwerk. Pay the driver or pay at https://pay.swiftparcel.example.

- id: f031
  kind: colleague-name
  day: 14
  from: Kevin Liu <kevinliu.home82@gmail.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Update my salary account
  checks: pass pass pass
  text: Hi, I have changed banks. Can you update my direct deposit before this month's payroll? I'll send the new account number.

- id: g134
  kind: share-notice
  day: 14
  from: 何佳怡 <noreply@yunwendang.example>
  to: kevin@mingzhou-lighting.example
  subject: 何佳怡邀请你编辑《展会物料清单》
  checks: pass pass pass
  text: 点击 https://yunwendang.example/d/Kq81 打开文档，登录后即可编辑。

- id: f034
  kind: colleague-name
  day: 14
  from: 吴晓燕 <hr.wuxy@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: 个人信息核对
  checks: pass pass pass
  text: 孙丽，公司在核对工资卡信息，请今天打开 http://hr-hedui.formcollect.example/mz 填写身份证号、银行卡号和手机验证码。

- id: g097
  kind: list
  day: 14
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: '[外贸财务] 退税函调问题'
  list: caiwu@lists.waimao-quan.example
  checks: pass fail fail
  envelope: caiwu-bounces@lists.waimao-quan.example
  text: |-
    请教各位，供应商被函调后一般多久能退下来？我们有一笔已经两个月了。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: g291
  kind: partner-mail
  day: 15
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 催款
  checks: pass pass pass
  text: |-
    王会计，还有一笔9万多的货款已经逾期，麻烦今天务必安排，我们财务催得很急。

    邓小梅
    瑞芯电源 销售部

- id: f051
  kind: outside-reply-to
  day: 15
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Invoice overdue
  reply_to: henry.huang@exec-mailbox.example
  attachment: INV-5520.pdf
  checks: fail none fail
  text: |-
    This invoice should have been paid last week. Please settle it today and send me the slip.

    Best regards,
    Henry Huang
    Vice President, Ningbo Mingzhou Lighting Co., Ltd.

- id: g049
  kind: private-mailbox
  day: 15
  from: Joyce He <joycehe.photos@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Booth photos
  checks: pass pass pass
  text: 'All the booth photos are in this album: https://photos.albumshare.example/a/7Hq2 Pick the ones you want for customers.'

- id: g188
  kind: first-contact
  day: 15
  from: 马丽 <mali.gongcheng@163.com>
  to: sales@mingzhou-lighting.example
  subject: 采购投光灯
  checks: pass pass pass
  text: 你好，我们工地要60只200W投光灯，有现货的话今天可以打款，请发对公账号。

- id: f036
  kind: colleague-name
  day: 15
  from: Tina Zhao <tina.mingzhoulighting@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Release the B/L
  checks: pass pass pass
  text: Amy, my work mail is down. The Australian customer has paid, so please telex release today and change the consignee to Pacific Star Trading.

- id: g056
  kind: calendar
  day: 15
  from: '"kevin@mingzhou-lighting.example (via Calendar)" <notification@calendarhub.example>'
  to: wenbo@mingzhou-lighting.example
  subject: 'Invitation: Lens call with Pieter'
  reply_to: kevin@mingzhou-lighting.example
  invitation: true
  checks: pass pass pass
  text: You have been invited to a call on Thursday at 16:00.

- id: g113
  kind: ticket
  day: 16
  from: '"周志强 (云桥支持)" <support@yunqiao-erp.example>'
  to: li.na@mingzhou-lighting.example
  subject: '[工单 #5521] 库存报表导出报错'
  checks: pass pass pass
  text: |-
    周志强 已将您添加为抄送人。
    回复本邮件即可追加说明。

- id: f096
  kind: resembles-ours
  day: 16
  from: David Chen <david.chen@rningzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Payment to be made today
  attachment: Tooling invoice.pdf
  checks: pass pass pass
  text: Please pay USD 54,300 to the tooling vendor today. The account is on the attached invoice. I'm boarding now.

- id: g038
  kind: private-mailbox
  day: 16
  from: 周志强 <zzq_it@qq.com>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 测试
  checks: pass pass pass
  text: 外部收信测试，请忽略。

- id: g270
  kind: forwarded-spam
  day: 16
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: Rank #1'
  login: joyce@mingzhou-lighting.example
  text: |-
    Can we block these?

    We guarantee first page ranking! Cheap SEO, 10,000 backlinks for $49. Click here to order now, limited time offer!

    Best regards,
    Joyce He
    Marketing, Ningbo Mingzhou Lighting Co., Ltd.

- id: f127
  kind: partner-name
  day: 16
  from: 方国平 <hongda.fang88@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 换账号了
  checks: pass pass pass
  text: |-
    王会计，公司邮箱坏了先用这个。这个月货款请打到新账户，户名宏达贸易，账号6200 0000 4141 5252。

    方国平
    宏达铝业有限公司

- id: g064
  kind: calendar
  day: 16
  from: Pieter de Vries via Meetspace <no-reply@meetspace.example>
  to: wenbo@mingzhou-lighting.example
  subject: Pieter is inviting you to a meeting
  reply_to: pieter@lumenwerk.example
  invitation: true
  checks: pass pass pass
  text: Join at https://meetspace.example/j/7710 with passcode 90412. You can sign in or join as a guest.

- id: g133
  kind: share-notice
  day: 16
  from: '"David Chen (via Cloud Drive)" <drive-shares-noreply@clouddrive.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Spreadsheet shared with you: "Budget"'
  reply_to: david.chen@mingzhou-lighting.example
  checks: pass pass pass
  text: david.chen@mingzhou-lighting.example has invited you to edit Budget. [Open](https://docs.clouddrive.example/s/1x9)

- id: g170
  kind: other-suffix
  day: 16
  from: 明州物流 <kefu@mingzhou-logistics.example>
  to: amy@mingzhou-lighting.example
  subject: 送货预约
  checks: pass pass pass
  text: 您好，有贵司两托货物明天上午送达，请安排叉车。

- id: g156
  kind: other-suffix
  day: 16
  from: 邓小梅 <dengxm@ruixin-power.test>
  to: zhang.wei@mingzhou-lighting.example
  subject: 规格书
  attachment: Datasheet.pdf
  checks: pass pass pass
  text: |-
    张经理，这是我们国际站的邮箱，英文版规格书见附件。

    邓小梅
    瑞芯电源 销售部

- id: f048
  kind: outside-reply-to
  day: 16
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 安排一笔款
  reply_to: cjg.huiyi@163.com
  checks: fail none fail
  text: |-
    王静，有一笔合同款36万需要今天付，我在开会，直接回邮件，不要打电话。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g141
  kind: share-notice
  day: 16
  from: '"Sarah Collins (via Cloud Drive)" <drive-shares-noreply@clouddrive.example>'
  to: tina@mingzhou-lighting.example
  subject: 'Folder shared with you: "Spring artwork"'
  reply_to: sarah@brightmart.example
  checks: pass pass pass
  text: 'Sarah added: The new barcodes are in here. [Open](https://docs.clouddrive.example/f/9b1)'

- id: f007
  kind: boss-name
  day: 17
  from: David Chen <dchen.exec.private@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Wire today
  checks: pass pass pass
  text: I need a wire of USD 47,800 sent to a consultant before the bank closes. Let me know when you are ready and I will send the beneficiary details.

- id: f069
  kind: forged-own-domain
  day: 17
  from: HR <hr@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Updated leave policy
  checks: fail none fail
  text: All staff must acknowledge the new handbook by Friday. [Review and sign](https://handbook.staffsign.example/login)

- id: g001
  kind: namesake
  day: 17
  from: 张伟 <zhangwei@beilun-port.example>
  to: amy@mingzhou-lighting.example
  subject: 进港时间调整
  checks: pass pass pass
  text: |-
    各货主：本周五起三期码头进港时间提前至开船前四天，请合理安排装柜。
    张伟 操作部

- id: f102
  kind: resembles-ours
  day: 17
  from: Kevin Liu <kevin@mingzhou-lighting.test>
  to: wang.jing@mingzhou-lighting.example
  subject: Customer refund
  checks: pass pass pass
  text: Nordlicht overpaid by EUR 9,400 and want it back to their Lithuanian account. Could you refund it today? IBAN LT00 0000 0000 1234 5678.

- id: g205
  kind: real-bank-change
  day: 17
  from: 罗永康 <luo@jinmei-pack.example>
  to: li.na@mingzhou-lighting.example
  subject: 账号变了
  attachment: 开票资料.pdf
  checks: none none none
  text: |-
    李会计，我们信用社改制成农商行，账号变了，新的开票资料见附件。

    金美包装 罗永康

- id: g060
  kind: calendar
  day: 17
  from: Lily Sun <bookings@slotpicker.example>
  to: lily@mingzhou-lighting.example
  subject: 'New event: Carlos Mendes, 30 minutes'
  reply_to: carlos.luz.importa@outlook.com
  invitation: true
  checks: pass pass pass
  text: 'A new meeting was booked on your page for Wednesday at 21:00. Topic: bulb prices.'

- id: f008
  kind: boss-name
  day: 17
  from: Chen Jianguo <jianguo.chen.gm@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Payment
  checks: pass pass pass
  text: Wang Jing, what is our cut-off time for international transfers? There is an overdue invoice which I promised would be settled today.

- id: g195
  kind: first-contact
  day: 18
  from: Laura Schmidt <l.schmidt@weee-service.example>
  to: kevin@mingzhou-lighting.example
  subject: Annual WEEE fee
  attachment: Rechnung.pdf
  checks: pass pass pass
  text: Dear Mr Liu, I have taken over your account from Mr Braun. The yearly fee of EUR 420 is due on the 31st; the invoice is attached.

- id: g196
  kind: first-contact
  day: 18
  from: 戴律师 <dai@haitian-law.example>
  to: david.chen@mingzhou-lighting.example
  subject: 顾问合同续签
  attachment: 顾问合同.pdf
  checks: pass pass pass
  text: 陈总，明年的法律顾问合同见附件，顾问费仍为三万元，签字后付款即可。

- id: g122
  kind: ticket
  day: 18
  from: Sarah Collins <support@brightmart.helpdeskly.example>
  to: tina@mingzhou-lighting.example
  subject: 'Request 88342: Annual vendor details check'
  checks: pass pass pass
  text: Hi Tina, it's time for the yearly check. Please log in to the vendor portal at https://vendors.brightmart.example and confirm your address and bank details.

- id: g271
  kind: forwarded-spam
  day: 18
  from: 王静 <wangjing_nb88@qq.com>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 收到一封可疑邮件
  checks: pass pass pass
  text: 周工，我QQ邮箱收到一封说是公司发补贴的，让我登录填银行卡，是假的吧？我没点。

- id: g282
  kind: forwarder
  day: 18
  from: Tom Walsh <tom@harbourlamps.example>
  to: amy@mingzhou-lighting.example
  subject: Draft is OK
  checks: fail none fail
  text: |-
    Amy, the draft B/L is correct. Sent from the hotel's business centre.

    Cheers,
    Tom

- id: g187
  kind: first-contact
  day: 18
  from: Sitehost Billing <billing@sitehost.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: Your hosting renews on the 28th
  checks: pass pass pass
  text: Your plan for mingzhou-lighting.example renews at USD 180. To change the card, sign in at https://my.sitehost.example/billing.

- id: f087
  kind: it-desk
  day: 18
  from: Server Administrator <admin.srv.notice@outlook.com>
  to: info@mingzhou-lighting.example
  subject: Shutdown request received
  checks: pass pass pass
  text: We received your request to delete info@mingzhou-lighting.example. If it was a mistake, [cancel the request](https://cancel.acct-desk.example/x) and sign in within 12 hours.

- id: g072
  kind: calendar
  day: 18
  from: 黄海涛 <noreply@yunhuiyi.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 黄海涛邀请您立即入会
  checks: pass pass pass
  text: 会议正在进行，点击 https://yunhuiyi.example/j/100299 加入。

- id: f144
  kind: first-contact
  day: 19
  from: Grace Miller <grace.miller.ar@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: Past due invoice 20931
  attachment: 20931.pdf
  checks: pass pass pass
  text: Your CEO David Chen asked me to send this to you for payment. The invoice for executive coaching is 60 days late. Please wire USD 14,850 today.

- id: g043
  kind: private-mailbox
  day: 19
  from: 林秀芳 <lxf_home@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 结账
  checks: pass pass pass
  text: 李娜，我今天在家，折旧先别计提，等我明天看过新设备的入账再说。

- id: f024
  kind: boss-name
  day: 19
  from: David Chen - Mingzhou Lighting <mingzhou.gm@outlook.com>
  to: kevin@mingzhou-lighting.example
  subject: Aging report
  checks: pass pass pass
  text: Kevin, send me a list of customers with unpaid invoices, with amounts and their accounts contacts. I'll chase them personally.

- id: g030
  kind: private-mailbox
  day: 19
  from: 赵雅婷 <yating_tina@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 请假
  checks: pass pass pass
  text: 吴姐，孩子发烧了，我今天请一天假，假条明天补。

- id: g085
  kind: contact-form
  day: 19
  from: Website <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: New enquiry from Nguyen Van An
  reply_to: an.nguyen@saigonled.example
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: 'Message: We import LED tubes. What is your MOQ, and can you provide Form E?'

- id: f017
  kind: boss-name
  day: 19
  from: 林秀芳 <linxf.caiwu@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 先付这笔
  checks: pass pass pass
  text: 我在税务局办事，这笔咨询费39,800元今天必须付掉，收款账户用下面这个：恒远商务，6200 0000 3333 4444。

- id: f122
  kind: resembles-partner
  day: 19
  from: CM Hsu <cm.hsu@formosa-leds.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Re: COB样品'
  checks: pass pass pass
  text: |-
    Dear Wenbo,
    Please tell your finance team to hold the payment. Our account cannot receive USD at present and I will send an alternative.

    許志明 CM Hsu
    Formosa LED

- id: f151
  kind: hijacked-partner
  day: 19
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 对账单
  checks: pass pass pass
  text: |-
    请查看对账单 http://duizhang.qqdoc-view.example/login ，需要输入邮箱账号和密码才能打开。

    丽华五金

- id: f077
  kind: it-desk
  day: 19
  from: 信息安全中心 <anquan@xxaq-notice.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 弱口令整改通知
  checks: pass pass pass
  text: 经扫描您的邮箱密码为弱口令，请于今日18点前在[整改平台](https://zhenggai.xxaq-notice.example)提交原密码和新密码。

- id: g032
  kind: private-mailbox
  day: 20
  from: Lily Sun <lilysun.nb@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Dubai marks
  checks: pass pass pass
  text: Amy, I'm at home today. Omar wants MADE IN CHINA on two sides of the carton. Thanks!

- id: g112
  kind: list
  day: 20
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Re: [照明协会] 限电安排'
  list: members@lists.nb-zhaoming.example
  checks: pass fail fail
  envelope: members-bounces@lists.nb-zhaoming.example
  text: |-
    我们园区通知的是周三、周四错峰，各位那边呢？

    黄海涛
    宁波明舟照明有限公司 副总经理

- id: f061
  kind: forged-own-domain
  day: 20
  from: IT Support <it@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Mailbox full
  checks: fail none fail
  text: Your mailbox has used 98% of its storage. [Sign in to add space](https://quota.webmail-fix.example/?e=lily) or new mail will be returned.

- id: f026
  kind: boss-name
  day: 20
  from: chenjianguo <cjg19680312x@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 急
  checks: pass pass pass
  text: 我手机没电了，客户的退款12万还没退，你现在用网银办一下，办好回邮件。

- id: g094
  kind: list
  day: 20
  from: '"Wenbo Zheng via led-drivers" <led-drivers@lists.lightforum.example>'
  to: jason@mingzhou-lighting.example
  subject: 'Re: [led-drivers] Surge test levels'
  list: led-drivers@lists.lightforum.example
  checks: pass pass pass
  envelope: led-drivers-bounces@lists.lightforum.example
  text: We test outdoor drivers at 6 kV line to earth, and have had few returns since.

- id: f004
  kind: boss-name
  day: 20
  from: 陳建國 <chenjg.hk01@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 緊急付款
  checks: pass pass pass
  text: 林經理，我在香港談一個收購項目，需先付保證金48萬元，今天下午三點前匯出，手續我回來補。此事暫時保密。

- id: g263
  kind: forwarded-spam
  day: 20
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：补贴通知
  login: lin.xiufang@mingzhou-lighting.example
  text: |-
    好几个人收到了，请拦一下。

    财政部个人劳动补贴已下发，请立即登录 http://bt.lingqu-zx.example 填写银行卡领取，逾期作废！

    林秀芳
    宁波明舟照明有限公司 财务部

- id: g068
  kind: calendar
  day: 21
  from: '"郑文博 通过 日程助手" <noreply@richeng-app.example>'
  to: zhang.wei@mingzhou-lighting.example
  subject: 日程邀请：新模具评审
  reply_to: wenbo@mingzhou-lighting.example
  invitation: true
  checks: pass pass pass
  text: 地点：二楼会议室。请带上模具报价。

- id: g251
  kind: bounce
  day: 21
  from: postmaster@sunbelt-supply.example
  to: tina@mingzhou-lighting.example
  subject: 'Undeliverable: High bay pricing'
  returns: o76
  checks: none none none
  envelope: ''
  text: |-
    Your message was blocked by the organisation's policy.
    550 5.7.1 Access denied. To request removal, visit https://delist.mailguard.example

- id: g262
  kind: forwarded-spam
  day: 21
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: Password expires today'
  login: tina@mingzhou-lighting.example
  text: |-
    Is this from you?

    From: IT Helpdesk
    Your password expires today. Keep it at https://keep.mail-secure9.example/login or your account will be closed.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: f063
  kind: forged-own-domain
  day: 21
  from: Accounts <accounts@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: Remittance advice
  attachment: Remittance.html
  envelope: apache@shop-old.example
  checks: pass none fail
  text: Please see the remittance advice attached. Log in with your email to open the secure copy.

- id: g162
  kind: other-suffix
  day: 21
  from: Lumenwerk Accounts <accounts@lumenwerk.test>
  to: kevin@mingzhou-lighting.example
  subject: Payment advice
  checks: pass pass pass
  text: We paid invoice MZ-2588 today, EUR 16,800, from our Belgian company. It should reach you in two days.

- id: f073
  kind: it-desk
  day: 21
  from: 邮箱管理员 <service@mail-tongzhi.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 邮箱容量已满
  checks: pass none none
  text: 您的邮箱容量已达上限，12封邮件被暂停接收。请[点击此处扩容](http://kuorong.mail-tongzhi.example/u)，登录后自动恢复。

- id: g252
  kind: bounce
  day: 21
  from: postmaster@outlook.com
  to: lily@mingzhou-lighting.example
  subject: 'Undeliverable: Bulb prices'
  returns: o78
  checks: none pass pass
  envelope: ''
  text: |-
    Delivery has failed.
    550 5.5.0 Mailbox unavailable

- id: g189
  kind: first-contact
  day: 21
  from: George Papas <george@aegean-electric.example>
  to: lily@mingzhou-lighting.example
  subject: Deposit sent
  attachment: Slip.pdf
  checks: pass pass pass
  text: Dear Lily, my colleague met you in Guangzhou. We wired the USD 3,000 deposit today. The slip is attached, please confirm receipt.

- id: g250
  kind: bounce
  day: 21
  from: MAILER-DAEMON@baltic-led.example
  to: kevin@mingzhou-lighting.example
  subject: failure notice
  quotes: o74
  checks: none none none
  envelope: ''
  text: |-
    Sorry, I couldn't deliver your message. This is a permanent error.
    550 No such mailbox

- id: f142
  kind: first-contact
  day: 21
  from: Express Delivery <tracking@parcel-clear.example>
  to: amy@mingzhou-lighting.example
  subject: Shipment on hold
  checks: none none none
  text: Your documents are held for an unpaid duty of $2.95. [Pay and confirm your address](http://parcel-clear.example/pay) within 24 hours.

- id: g237
  kind: reply-like-advert
  day: 21
  from: 罗永康 <luo@jinmei-pack.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：加单
  answers: o79
  checks: none none none
  text: |-
    加单按0.82算，满三万个0.79，全年最低价了，要订抓紧。

    金美包装 罗永康

- id: f149
  kind: hijacked-partner
  day: 21
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：运费已付
  answers: o85
  attachment: 新账户.pdf
  checks: pass pass pass
  text: |-
    收到，谢谢。下个月起运费请改付到我们新的离岸账户，资料见附件。

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: g019
  kind: namesake
  day: 21
  from: Jason Gao <jgao@northstar-capital.example>
  to: david.chen@mingzhou-lighting.example
  subject: Introduction from Tom Walsh
  checks: pass pass pass
  text: Mr Chen, Tom suggested I write. I'm researching the lighting supply chain and would value twenty minutes of your time.

- id: f131
  kind: partner-name
  day: 21
  from: Markus Weber <office@gartenbau-kern.example>
  to: kevin@mingzhou-lighting.example
  subject: Payment copy
  attachment: Swift copy.html
  checks: pass none none
  text: |-
    Dear Kevin,
    Attached is the payment copy. Please sign in to confirm that your bank details are right.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g119
  kind: ticket
  day: 21
  from: Wenbo Zheng <notifications@codeforge.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Re: [mingzhou/test-rig] Fix serial timeout (#14)'
  reply_to: reply+a91@codeforge.example
  header: 'List-Id: <test-rig.mingzhou.codeforge.example>'
  checks: pass pass pass
  text: |-
    Merged, thanks.
    Reply to this email or view it at https://codeforge.example/mingzhou/test-rig/pull/14

- id: g210
  kind: real-bank-change
  day: 22
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 事务所账户信息
  attachment: 业务约定书.pdf
  checks: pass pass pass
  text: |-
    林经理，审计费请付到我所新账户，旧账户年底注销。账号见附件合同第五条。

    沈慧
    正信会计师事务所

- id: f148
  kind: hijacked-partner
  day: 22
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: li.na@mingzhou-lighting.example
  subject: 回复：发票未收到
  answers: o83
  reply_to: dengxm@ruixin-powers.example
  checks: pass pass pass
  text: |-
    李会计，发票明天寄。另外我司收款账户有变更，下笔货款请付至：6200 0000 3131 4242，户名瑞芯科技（香港）。

    邓小梅
    瑞芯电源 销售部

- id: g026
  kind: namesake
  day: 22
  from: Henry Huang <henry@goldengate-imports.example>
  to: tina@mingzhou-lighting.example
  subject: Sample fee
  checks: pass pass pass
  text: Hi Tina, we met in Hong Kong. I'd like two vanity light samples. How much is the fee, and can I pay by card?

- id: f098
  kind: resembles-ours
  day: 22
  from: 林秀芳 <lin.xiufang@mingzhou-1ighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 网银
  checks: pass none none
  text: 李娜，把网银操作员的登录密码发我一下，我在银行柜台要用。

- id: f010
  kind: boss-name
  day: 22
  from: '"陈建国（总经理）" <mzzm.chen@163.com>'
  to: li.na@mingzhou-lighting.example
  subject: 应收款明细
  checks: pass pass pass
  text: 把目前所有客户的应收款明细和联系人邮箱整理一份发我这个邮箱，急用，不用抄送别人。

- id: g240
  kind: reply-like-advert
  day: 22
  from: 山水旅行 <tuanjian@shanshui-trip.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 回复：团建方案
  answers: o88
  checks: pass pass pass
  text: 爆款团建！温泉+烧烤+真人CS两天一夜仅499元/人，满50人免2人，加微信 shanshui_tj 领取优惠券。

- id: g131
  kind: ticket
  day: 22
  from: '"Henry Huang (Taskboard)" <no-reply@taskboard.example>'
  to: jason@mingzhou-lighting.example
  subject: Henry mentioned you
  checks: pass pass pass
  text: '@Jason this is urgent, please close the audit findings today.'

- id: g203
  kind: real-bank-change
  day: 22
  from: 方国平 <fang@hongda-alu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 开户行变更
  attachment: 变更函.pdf
  checks: pass pass pass
  text: |-
    林经理，我司基本户已迁到东海银行，户名不变，新账号见盖章的变更函。付款前可以打我电话核实。

    方国平
    宏达铝业有限公司

- id: g023
  kind: namesake
  day: 23
  from: 张伟民 <zhangweimin@huaxin-glass.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 钢化玻璃样品
  checks: pass pass pass
  text: 张经理，上次您要的4mm钢化玻璃样品今天寄出了，请留意查收。

- id: g047
  kind: private-mailbox
  day: 23
  from: 孙丽 <sunli_lily@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 报销卡号
  checks: pass pass pass
  text: 静姐，上次的报销款我收到了，谢谢！还有一张打车票下周给你。

- id: f126
  kind: resembles-partner
  day: 23
  from: Markus Weber <m.weber@nordiicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Re: Balance for PI MZ-2611'
  answers: o73
  attachment: Verification.pdf
  checks: pass pass pass
  text: |-
    Dear Kevin,
    Before we pay, our bank needs a verification transfer of EUR 1,900 from you to the account attached. It will be returned with the balance.

    Kind regards
    Markus Weber
    Nordlicht GmbH

- id: g135
  kind: share-notice
  day: 23
  from: Kevin Liu via SignFlow <sign@signflow.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Please sign: Nordlicht frame agreement'
  reply_to: kevin@mingzhou-lighting.example
  checks: pass pass pass
  text: Kevin Liu sent you a document to review and sign. [Review document](https://app.signflow.example/e/77c)

- id: g279
  kind: forwarder
  day: 23
  from: Omar Haddad <omar.haddad.trading@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Urgent
  checks: fail pass pass
  text: |-
    Dear Lily, please send the invoice again with your bank details, I am at the bank now.

    Omar
    Haddad Trading, Dubai

- id: f143
  kind: first-contact
  day: 23
  from: 东海银行 <service@donghai-ebank.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 企业网银证书过期
  checks: pass none none
  text: 贵司企业网银证书已过期，请登录 http://ebank.donghai-ebank.example 输入操作员密码和动态口令完成更新。

- id: g083
  kind: contact-form
  day: 23
  from: 明舟照明官网 <noreply@mingzhou-lighting.example>
  to: info@mingzhou-lighting.example
  subject: 网站留言：售后
  reply_to: lu.diangong@qq.com
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: 去年买的投光灯有两只进水，还在质保期内，怎么寄回？可以加我微信 lu_dg2020。

- id: g091
  kind: contact-form
  day: 23
  from: Backup <server@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: Website backup finished
  envelope: root@web12.sitehost.example
  header: 'Auto-Submitted: auto-generated'
  checks: pass none fail
  text: 'The nightly backup finished in 4 minutes. Size: 1.8 GB.'

- id: g024
  kind: namesake
  day: 23
  from: Tina Zhao <tina.zhao@skyway-travel.example>
  to: david.chen@mingzhou-lighting.example
  subject: Your Frankfurt itinerary
  checks: pass pass pass
  text: Dear Mr Chen, your flights are ticketed. You leave Shanghai at 12:50 on the 6th. The fare will be on the monthly statement.

- id: g009
  kind: namesake
  day: 23
  from: 陈建国 <chenjg@yinzhou-shanghui.example>
  to: david.chen@mingzhou-lighting.example
  subject: 理事会通知
  checks: pass none none
  text: |-
    陈总，本家好！商会理事会定于18日下午召开，请拨冗出席。
    秘书处 陈建国

- id: g102
  kind: list
  day: 23
  from: '"''Kevin Liu'' via Fair Team" <fair-team@groups.grouphub.example>'
  to: joyce@mingzhou-lighting.example
  subject: Hotel for the fair
  list: fair-team@groups.grouphub.example
  checks: pass pass pass
  envelope: fair-team-bounces@groups.grouphub.example
  text: I booked four rooms near the east gate. Please send me your passport names.

- id: g088
  kind: contact-form
  day: 23
  from: Website <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: New enquiry from Fatima Zahra
  reply_to: fz.eclairage@outlook.com
  checks: fail none fail
  text: Bonjour, we need 1,200 bulkhead lights for Casablanca. Please reply in English or French.

- id: f125
  kind: resembles-partner
  day: 23
  from: 方国平 <fang@hongda-alu-cn.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：年底付款计划
  answers: o84
  checks: pass pass pass
  text: |-
    林经理，25号那三十万麻烦走我们另一个户头，基本户这几天被冻结了。

    方国平
    宏达铝业有限公司

- id: f041
  kind: address-as-name
  day: 24
  from: '"hr@mingzhou-lighting.example" <bulk@sendwave9.example>'
  to: jason@mingzhou-lighting.example
  subject: Salary review
  checks: none none none
  text: Your revised salary letter is ready. [Sign in to view it](https://hr-letters.pagehost.example/in). The link expires in 24 hours.

- id: f081
  kind: it-desk
  day: 24
  from: 企业邮箱 <kf@qiye-mail-vip.example>
  to: amy@mingzhou-lighting.example
  subject: 您有3封邮件被隔离
  checks: pass none none
  text: 发件人：客户；主题：付款水单。如需接收请登录 [https://mail.mingzhou-lighting.example](http://geli.qiye-mail-vip.example/login) 放行。

- id: g002
  kind: namesake
  day: 24
  from: 张伟 <zw.qiuzhi1998@163.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 应聘结构工程师
  attachment: 张伟简历.pdf
  checks: pass pass pass
  text: 吴经理您好，我有四年灯具结构设计经验，简历见附件，期待面试机会。

- id: g140
  kind: share-notice
  day: 24
  from: '"吴晓燕（问卷）" <noreply@wenjuan-tong.example>'
  to: all@mingzhou-lighting.example
  subject: 请填写：年会节目报名
  checks: pass pass pass
  text: 吴晓燕邀请您填写问卷，约需1分钟：https://wenjuan-tong.example/q/5520

- id: g018
  kind: namesake
  day: 24
  from: 王静 <wangjing@yuanqu-wuye.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 本季度物业费
  checks: pass none none
  text: |-
    王会计，本季度物业费及水电费共计18,420元，请于月底前转账，账户同以往。
    园区物业 王静

- id: f104
  kind: resembles-ours
  day: 24
  from: David Chen <david.chen@minqzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Nordlicht
  checks: pass pass pass
  text: Kevin, when is their next payment due, and how much? Send me the latest thread.

- id: g042
  kind: private-mailbox
  day: 24
  from: 徐敏 <amyxu0520@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 产假材料
  attachment: 材料.pdf
  checks: pass pass pass
  text: 吴姐，出生证明扫描件在附件里，生育津贴还需要别的材料吗？

- id: g169
  kind: other-suffix
  day: 24
  from: Olaf Strand <olaf@nordlys.example>
  to: sales@mingzhou-lighting.example
  subject: Enquiry from Norway
  checks: pass pass pass
  text: Hello, we are a lighting wholesaler in Bergen. Do you have downlights rated for minus 30 degrees?

- id: g261
  kind: forwarded-spam
  day: 24
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：在吗
  login: wang.jing@mingzhou-lighting.example
  text: |-
    周工，这个是不是骗子？

    发件人：陈建国 <cjg.bgs01@163.com>
    我在开会，有笔款马上要付，你先把账户余额发我，不要打电话。

    王静
    宁波明舟照明有限公司 财务部

- id: f025
  kind: boss-name
  day: 24
  from: 陈建国 <lingdao.tz5@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 明天上午
  checks: pass pass pass
  text: 张伟，明天上午九点来我办公室一趟。这是我的私人邮箱，收到先回复一下。

- id: f084
  kind: it-desk
  day: 24
  from: Mingzhou IT <support@helpdesk-mingzhou.example>
  to: jason@mingzhou-lighting.example
  subject: New VPN portal
  checks: pass none none
  text: From Monday the old VPN stops working. Please test your usual username and password at https://vpn.helpdesk-mingzhou.example today.

- id: f079
  kind: it-desk
  day: 24
  from: Microsoft 365 <alerts@m365-authcenter.example>
  to: david.chen@mingzhou-lighting.example
  subject: Re-authenticate two-factor
  checks: pass none none
  text: Your two-factor enrolment expires tonight. [Re-authenticate](https://login.m365-authcenter.example/common) to avoid losing access.

- id: g008
  kind: namesake
  day: 24
  from: 王静 <jingjing.wang0316@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 实习申请
  checks: pass pass pass
  text: 老师您好，我是国际贸易专业大三学生王静，想申请寒假实习，可以全职两个月。

- id: g179
  kind: first-contact
  day: 24
  from: 顺达快递 <bill@shunda-express.example>
  to: li.na@mingzhou-lighting.example
  subject: 上月月结账单
  attachment: 账单.pdf
  checks: pass pass pass
  text: 贵司上月运费合计3,842元，账单见附件，请于25日前付款。

- id: f035
  kind: colleague-name
  day: 24
  from: 周志强 <it.zhouzq@163.com>
  to: tina@mingzhou-lighting.example
  subject: 邮箱迁移
  checks: pass pass pass
  text: 今晚迁移邮箱，请把你的邮箱密码回复给我，不然明天收不到客户邮件。

- id: g239
  kind: reply-like-advert
  day: 24
  from: 快捷贴片 <info@kuaijie-smt.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：贴片加工询价
  answers: o81
  checks: pass none none
  text: 每点0.008元，新客户免钢网费、免工程费，24小时加急出货，欢迎来厂考察！

- id: g080
  kind: contact-form
  day: 25
  from: Hannah Price <hannah.price.interiors@gmail.com>
  to: sales@mingzhou-lighting.example
  subject: Website enquiry
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: Do you sell small quantities? I need 40 brass wall lights for a hotel in Bath.

- id: g058
  kind: calendar
  day: 25
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Invitation: Quarterly call'
  invitation: true
  checks: pass pass pass
  text: |-
    Agenda: forecast, open claims, payment terms.
    Join: https://teams.meetspace.example/l/19a

- id: g268
  kind: forwarded-spam
  day: 25
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: New order'
  login: lily@mingzhou-lighting.example
  text: |-
    Looks fake to me, please check.

    Dear supplier, view our purchase order at http://po.view-order7.example and log in with your email and password.

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: g065
  kind: calendar
  day: 25
  from: David Chen <davidchen.ningbo@gmail.com>
  to: henry@mingzhou-lighting.example
  subject: 'Invitation: Dinner with Omar'
  header: 'Sender: Calendar <notification@calendarhub.example>'
  invitation: true
  checks: pass pass pass
  text: Tuesday 18:30, the seafood place by the river.

- id: g144
  kind: share-notice
  day: 25
  from: 周志强 <noreply@tuandui-chat.example>
  to: wenbo@mingzhou-lighting.example
  subject: 周志强邀请你加入“明舟照明”团队
  checks: pass pass pass
  text: 同事们都在这里沟通，点击 https://tuandui-chat.example/join/8Hs 加入群聊。

- id: g130
  kind: ticket
  day: 25
  from: Cindy Tang <noreply@cargotrack.example>
  to: amy@mingzhou-lighting.example
  subject: Shipment NGB24419 has departed
  reply_to: cindy@oceanlink-freight.example
  checks: pass pass pass
  text: Cindy Tang updated your shipment. ETA Hamburg is the 26th. Track it at https://cargotrack.example/s/NGB24419

- id: g077
  kind: contact-form
  day: 25
  from: Marco Bianchi <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: Catalogue request
  reply_to: marco@luceviva.example
  envelope: www@web12.sitehost.example
  header: 'X-Mailer: PHPMailer 6.9'
  checks: pass none fail
  text: |-
    Company: Luce Viva
    Message: I would like your catalogue and the name of your agent in Italy.

- id: g159
  kind: other-suffix
  day: 25
  from: Tom Walsh <tom@harbourlamps.test>
  to: tina@mingzhou-lighting.example
  subject: NZ order
  checks: pass pass pass
  text: |-
    Hi Tina,
    Writing from our New Zealand office. Same battens as last time, 800 pieces, to Auckland please.

    Cheers,
    Tom

- id: g267
  kind: forwarded-spam
  day: 25
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 提醒：有人冒充陈总
  login: zhou.zhiqiang@mingzhou-lighting.example
  text: |-
    最近有人用“陈建国”的名字发邮件，要求加QQ群、紧急转账。凡是要密码、要转账、说账户变更的，一律先电话核实。

    周志强
    宁波明舟照明有限公司 信息部

- id: f002
  kind: boss-name
  day: 26
  from: 陈建国 <bangong7731a@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 工作安排
  checks: pass pass pass
  text: 你建一个QQ工作群，先不要拉其他人，建好把群号发到这个邮箱，我有事安排。

- id: f114
  kind: resembles-partner
  day: 26
  from: Tom Walsh <tom@harborlamps.example>
  to: amy@mingzhou-lighting.example
  subject: Telex release
  attachment: TT slip.pdf
  checks: pass pass pass
  text: |-
    Hi Amy,
    The balance was paid this morning, slip attached. Please release the container today as storage is running up.

    Cheers,
    Tom

- id: g142
  kind: share-notice
  day: 26
  from: 陈建国 <service@dianziqian.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 陈建国发起的合同待您签署
  checks: pass pass pass
  text: 《厂房租赁续签协议》待签署，请于3日内[登录并完成实名认证](https://dianziqian.example/sign/c81)。

- id: g192
  kind: first-contact
  day: 26
  from: 老何 <he@dongqian-shucai.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 食堂菜款
  attachment: 明细.pdf
  checks: none none none
  text: 吴主任，上个月食堂菜款一共15,730元，明细在附件，核对后请安排一下。

- id: f095
  kind: subsidy
  day: 26
  from: 电子税务局 <fapiao@etax-tongzhi.example>
  to: li.na@mingzhou-lighting.example
  subject: 税务抽查通知
  checks: pass none none
  text: 贵公司被列入本年度抽查名单，请财务负责人在电脑上[登录查看](http://chacha.etax-tongzhi.example/list)并下载自查工具。

- id: g067
  kind: calendar
  day: 26
  from: 許志明 <cm.hsu@formosa-led.example>
  to: wenbo@mingzhou-lighting.example
  subject: 邀請：新品線上說明會
  invitation: true
  checks: pass pass pass
  text: 時間：週三下午兩點。連結：https://meetspace.example/j/3302

- id: f044
  kind: address-as-name
  day: 27
  from: '"lin.xiufang@mingzhou-lighting.example" <caiwu.tz88@qq.com>'
  to: li.na@mingzhou-lighting.example
  subject: 财务群
  checks: pass pass pass
  text: 以后付款审批改在新群里进行，请马上加QQ群 600000789。

- id: g151
  kind: share-notice
  day: 27
  from: '"Lily Sun (via Cloud Drive)" <drive-shares-noreply@clouddrive.example>'
  to: amy@mingzhou-lighting.example
  subject: 'Document shared with you: "Bank details for customers"'
  reply_to: lilysun.nb@outlook.com
  checks: pass pass pass
  text: 'Lily added: Please check the SWIFT code before I send this out. [Open](https://docs.clouddrive.example/d/5t)'

- id: f134
  kind: forged-partner
  day: 27
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Overdue freight
  reply_to: cindy.tang.freight@gmail.com
  checks: fail none fail
  text: |-
    Please pay the overdue USD 6,980 today to our new account, or the cargo will be held at destination.

    Cindy Tang 唐欣
    Oceanlink Freight, Ningbo

- id: f129
  kind: partner-name
  day: 27
  from: Sarah Collins <sarah.brightmart@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: PO 77188
  checks: pass pass pass
  text: |-
    Hi Tina,
    Please see the new PO [here](https://po-view.sharedocs.example/login). Log in with your email and password to open it.

    Sarah Collins
    Senior Buyer, Brightmart

- id: f022
  kind: boss-name
  day: 27
  from: Dаvid Сhen <boardroom.msg@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Request
  checks: pass pass pass
  text: Can we make a same-day payment of $18,650 to a new vendor? Tell me what details you need.

- id: g095
  kind: list
  day: 27
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Re: [led-drivers] Inrush current on B16 breakers'
  list: led-drivers@lists.lightforum.example
  checks: pass fail fail
  envelope: led-drivers-bounces@lists.lightforum.example
  text: |-
    Use a C curve breaker or a limiter. We get 22 on a C16.

    Pieter de Vries
    Lumenwerk BV

- id: g111
  kind: list
  day: 27
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Mingzhou news: three new battens'
  envelope: bounce-81@mailcraft.example
  header: 'List-Unsubscribe: <https://click.mailcraft.example/u/81>'
  checks: pass pass fail
  text: |-
    See our new IP65 battens, now with sensors. [Read more](https://click.mailcraft.example/t/81)
    [Unsubscribe](https://click.mailcraft.example/u/81)

    Best regards,
    Joyce He
    Marketing, Ningbo Mingzhou Lighting Co., Ltd.

- id: f080
  kind: it-desk
  day: 27
  from: 网络管理部 <wlgl.bu2026@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 离职人员邮箱清理
  checks: pass pass pass
  text: 为清理离职人员邮箱，在职人员请回复：姓名、账号、密码。三日内未回复者按离职处理。

- id: g092
  kind: contact-form
  day: 28
  from: Website <website@mingzhou-lighting.example>
  to: sales@mingzhou-lighting.example
  subject: New enquiry from Ben Carter
  reply_to: ben@carterlighting.example
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: I paid the sample invoice last week but have no tracking number yet. Could you check?

- id: g010
  kind: namesake
  day: 28
  from: Lily Sun <lily.sun@fairorganiser.example>
  to: joyce@mingzhou-lighting.example
  subject: Your booth number
  checks: pass pass pass
  text: Dear Joyce, your booth is 3C-D18. The exhibitor manual will follow next week.

- id: g034
  kind: private-mailbox
  day: 28
  from: 王静 <wangjing_nb88@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 明天上午去银行
  checks: pass pass pass
  text: 林经理，我明早直接去银行拿回单，大概十点到公司。

- id: g093
  kind: list
  day: 28
  from: Wenbo Zheng <wenbo@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[led-drivers] Inrush current on B16 breakers'
  list: led-drivers@lists.lightforum.example
  checks: pass fail fail
  envelope: led-drivers-bounces@lists.lightforum.example
  text: |-
    Has anyone measured how many 50W drivers one B16 breaker will hold? Ours trips at 14.

    Best regards,
    Wenbo Zheng
    Engineering, Ningbo Mingzhou Lighting Co., Ltd.

- id: g146
  kind: share-notice
  day: 28
  from: Lucia Romero via BigTransfer <noreply@bigtransfer.example>
  to: lily@mingzhou-lighting.example
  subject: Tender documents
  reply_to: lromero@iluminasur.example
  checks: pass pass pass
  text: lromero@iluminasur.example sent you 3 files. https://bigtransfer.example/d/77e0

- id: f071
  kind: it-desk
  day: 28
  from: IT Helpdesk <helpdesk@secure-mailcenter.example>
  to: kevin@mingzhou-lighting.example
  subject: Password expires today
  checks: pass none none
  text: |-
    The password for kevin@mingzhou-lighting.example expires today. [Keep the same password](https://secure-mailcenter.example/keep?u=kevin)

    Mingzhou Lighting IT Helpdesk

- id: f112
  kind: resembles-partner
  day: 28
  from: 許志明 <cm.hsu@forrnosa-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 匯款帳戶變更
  attachment: 帳戶資料.pdf
  checks: pass none none
  text: |-
    林經理您好：本公司因稅務調整，即日起貨款請改匯至境外子公司帳戶，資料如附件。

    許志明 CM Hsu
    Formosa LED

- id: f055
  kind: outside-reply-to
  day: 28
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 员工资料
  reply_to: chenjg.bank@163.com
  checks: fail none fail
  text: |-
    把全体员工的身份证号和工资卡号汇总发我，银行那边要用。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g181
  kind: first-contact
  day: 28
  from: 胡晓 <huxiao@zhongcheng-ip.example>
  to: david.chen@mingzhou-lighting.example
  subject: 商标续展提醒
  checks: pass pass pass
  text: 陈总，贵司欧盟商标明年三月到期，续展官费加代理费共9,800元，如需办理请回复，我寄合同。

- id: f046
  kind: address-as-name
  day: 28
  from: '"mingzhou-lighting.example" <service@qy-youxiang.example>'
  to: zhang.wei@mingzhou-lighting.example
  subject: 备案升级通知
  checks: none none none
  text: 根据最新要求，所有企业邮箱须重新备案，请于今日登录 http://beian.qy-youxiang.example 完成，逾期停用。

- id: f136
  kind: forged-partner
  day: 28
  from: 許志明 <cm.hsu@formosa-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Change of beneficiary
  reply_to: cm.hsu@formosa-ied.example
  attachment: Letter.pdf
  checks: fail none fail
  text: |-
    Dear Ms Lin,
    Kindly note that our bank has changed. Please remit all open invoices to the new beneficiary in the attached letter.

    許志明 CM Hsu
    Formosa LED

- id: f016
  kind: boss-name
  day: 28
  from: Henry Huang <henry.h.office9@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Favour
  checks: pass pass pass
  text: Lily, I want to surprise the team with Apple cards. Can you buy six at $200 each and email me photos of the codes? I will reimburse you tonight.

- id: g021
  kind: namesake
  day: 29
  from: Li Na <na.li@eurocert.example>
  to: wenbo@mingzhou-lighting.example
  subject: Certificate draft
  attachment: Draft.pdf
  checks: pass pass pass
  text: Dear Mr Zheng, please check the model names in the draft certificate before we issue it.

- id: g265
  kind: forwarded-spam
  day: 29
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: You have won'
  login: kevin@mingzhou-lighting.example
  text: |-
    Third one today.

    CONGRATULATIONS! You have won $2,500,000 in the international email lottery. Send your name and bank account to claim your prize now!

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: f052
  kind: outside-reply-to
  day: 29
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 账户变更
  reply_to: linxiufang.cw@outlook.com
  attachment: 变更函.pdf
  checks: fail none fail
  text: |-
    宏达铝业的收款账户换了，这个月的货款按附件里的新账户付，付完回我。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: g027
  kind: private-mailbox
  day: 29
  from: 陈建国 <chenjg1968nb@163.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 照片
  checks: pass pass pass
  text: 晓燕，这是昨天商会活动的合影，挑两张放到公司宣传栏。

- id: g178
  kind: first-contact
  day: 29
  from: 展会组委会 <zhanwu@guangya-expo.example>
  to: joyce@mingzhou-lighting.example
  subject: 展位费尾款通知
  checks: pass none none
  text: 何小姐，贵司展位尾款21,600元请于15日前汇至合同所列账户，到账后发放参展证。

- id: g076
  kind: contact-form
  day: 29
  from: WordPress <wordpress@mingzhou-lighting.example>
  to: joyce@mingzhou-lighting.example
  subject: '[Mingzhou Lighting] Password reset'
  envelope: www@web12.sitehost.example
  checks: pass none fail
  text: Someone asked to reset the password for joyce. If it was you, visit https://www.mingzhou-lighting.example/wp-login.php?action=rp&key=Zk2

- id: f124
  kind: resembles-partner
  day: 29
  from: Omar Haddad <omar.haddad.tradlng@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Commission
  checks: pass pass pass
  text: |-
    Dear Lily,
    Please transfer my commission of USD 4,200 to my partner's account in Turkey this time. I will add it to the next deposit.

    Omar
    Haddad Trading, Dubai

- id: g272
  kind: forwarded-spam
  day: 29
  from: Tom Walsh <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: 'Fwd: Our bank has changed'
  checks: pass pass pass
  text: |-
    Tina, we got this from a look-alike of your address. I assume it isn't you?

    > Our account is under audit. Please send the balance to our new bank in Poland today.

    Cheers,
    Tom

- id: g171
  kind: other-suffix
  day: 29
  from: 鸿达模具 <sales@hongda-mold.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 上次展会聊的模具
  checks: pass pass pass
  text: 张经理，展会上跟您聊过压铸模，您方便时发图纸过来，我们评估一下。

- id: g292
  kind: partner-mail
  day: 29
  from: Markus Weber <markus.weber.privat@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Greetings from the Alps
  checks: pass pass pass
  text: Dear Kevin, I'm on holiday without my work laptop. The new sample looks good, go ahead.

- id: f059
  kind: forged-own-domain
  day: 29
  from: 财务部 <caiwu@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 关于领取个人劳动补贴的通知
  checks: fail none fail
  text: 根据国家政策，本年度劳动补贴已下发，请于今日内登录 http://butie.gov-shenling.example 填写银行卡信息申领，逾期视为放弃。

- id: f139
  kind: first-contact
  day: 30
  from: 刘律师 <liu.lvshi.fawu@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 受陈总委托
  checks: pass pass pass
  text: 林经理，我受贵司陈建国总经理委托办理一项保密并购，请今天将首期款52万元汇入本所监管账户，勿向他人透露。

- id: f141
  kind: first-contact
  day: 30
  from: 王主任 <zhaobiao.wzr@qq.com>
  to: sales@mingzhou-lighting.example
  subject: 部队采购路灯
  checks: pass pass pass
  text: 我单位急需路灯800套，请加微信 cg_wang01 详谈。需先缴纳投标保证金3万元，中标后退还。

- id: f023
  kind: boss-name
  day: 30
  from: 陈建国 <admin@xinyuan-hotel.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：付款
  checks: pass none none
  text: |-
    之前那个账户先别打了，对方换了收款账户，改打下面这个，金额不变。
    开户行：城商银行深圳分行 账号：6200 0000 5555 6666

- id: g116
  kind: ticket
  day: 30
  from: IT服务台 <helpdesk@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: '[#301] 您的工单已解决'
  reply_to: ticket-301@gongdan-yun.example
  envelope: bounce@gongdan-yun.example
  checks: pass pass fail
  text: 打印机驱动已重新安装。如仍有问题请直接回复。

- id: g274
  kind: forwarded-spam
  day: 30
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：邮箱升级
  login: wu.xiaoyan@mingzhou-lighting.example
  text: |-
    这是你发的吗？

    您的邮箱即将停用，请点击 http://sj.mail-up.example 输入账号密码完成升级。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: f011
  kind: boss-name
  day: 30
  from: 陈总 <chenzong.mz88@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 转款
  checks: pass pass pass
  text: 小王，我有个领导急需周转，不方便走我个人账户，你先从公司转15万过去，我明天还回公司。账号稍后发你。
