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
