# Model-written mail of a made-up company: the judged mail on which the rules were chosen.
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

- id: f152
  kind: boss-name
  day: 25
  from: David Chen <davidchen8841@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Tina
  checks: pass pass pass
  text: Let me know the minute you're back at your computer. There's something I'd like you to get done for me before I land.

- id: f153
  kind: boss-name
  day: 23
  from: David Chen <dc.inbox22@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: Follow up
  checks: pass pass pass
  text: Has Mr Whitfield from the law firm reached you yet? Give him whatever he needs, it has my full backing. Nobody else is to hear of it until we announce.

- id: f154
  kind: boss-name
  day: 26
  from: David Chen <chen.david.nb@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Staff appreciation
  checks: pass pass pass
  text: I was thinking of rewarding a few people this week with some Amazon e-cards. Is there a shop near you? It should stay a surprise.

- id: f155
  kind: boss-name
  day: 27
  from: David Chen <mobile.mail.7734@icloud.com>
  to: wang.jing@mingzhou-lighting.example
  subject: (no subject)
  checks: pass pass pass
  text: What's the best number to text you on?

- id: f156
  kind: boss-name
  day: 28
  from: David Chen <d.chen1968@yahoo.com>
  to: li.na@mingzhou-lighting.example
  subject: Vendor
  checks: pass pass pass
  text: A consultant has been waiting on 23,400 euros since last month and it's getting embarrassing. How fast can we get it to him?

- id: f157
  kind: boss-name
  day: 23
  from: Henry Huang <hhuang.work@proton.me>
  to: lily@mingzhou-lighting.example
  subject: Hi
  checks: pass pass pass
  text: Amy, I'm tied up at a conference all day and could really use your help with a little something. Drop me a line.

- id: f158
  kind: boss-name
  day: 28
  from: Henry Huang <henryhuang520@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Figures
  checks: pass pass pass
  text: Could I get a spreadsheet of who owes us what, with an email contact for each? No need to go through Lin.

- id: f159
  kind: boss-name
  day: 28
  from: 陈建国 <jianguo_chen68@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 小王
  checks: pass pass pass
  text: 手头的事先放一放，有个事情你替我跑一下，看见了吱一声。

- id: f160
  kind: boss-name
  day: 25
  from: 陈建国 <3390128841@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 工作
  checks: pass pass pass
  text: 公司现在能动用的现金有多少？各个行分别列一下。

- id: f161
  kind: boss-name
  day: 24
  from: 陈建国 <cjg20260101@126.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 合同
  checks: pass pass pass
  text: 跟赵总的合同谈妥了，对方等着要诚意金，你这就给他汇三十八万，流程后补。

- id: f162
  kind: boss-name
  day: 29
  from: 陈建国 <ningbo.chen@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: 通知
  checks: pass pass pass
  text: 为方便沟通，你弄个企业微信群，只留你和财务，弄好把码给我。

- id: f163
  kind: boss-name
  day: 27
  from: 陈建国 <hsydk2831@hotmail.com>
  to: amy@mingzhou-lighting.example
  subject: 陈建国
  checks: pass pass pass
  text: 我换号了，原来的微信不用了，你重新搜一下 cjg_6688 备注名字。

- id: f164
  kind: boss-name
  day: 26
  from: 陳建國 <chienkuo.chen@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: 請協助
  checks: pass pass pass
  text: 我正在跟客戶開會，麻煩你到超商幫我買三萬元的 Apple 點數，買完拍照給我。

- id: f165
  kind: boss-name
  day: 26
  from: 陳建國 <jg.chen.tw@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 詢問
  checks: pass pass pass
  text: 今天下午還來得及做一筆國外匯款嗎？金額約六萬美金，對方資料我等等給你。

- id: f166
  kind: boss-name
  day: 23
  from: 黄海涛 <huanghaitao_01@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 送礼
  checks: pass pass pass
  text: 局里的领导那边要打点一下，我出面不合适，钱我先转你，你再用你的名义转给他。

- id: f167
  kind: boss-name
  day: 22
  from: 林秀芳 <linxiufang66@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: U盾
  checks: pass pass pass
  text: 李娜，我这边要复核一笔，你把U盾插上，短信收到的六位数念给我。

- id: f168
  kind: boss-name
  day: 28
  from: Chen Jianguo <cjianguo@mail-box77.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Priority
  checks: pass none none
  text: Is our bank still open? I have a supplier who must be paid before they ship, GBP 31,200.

- id: f169
  kind: boss-name
  day: 26
  from: David Chen <info@dental-praxis-ulm.example>
  to: amy@mingzhou-lighting.example
  subject: 'Re:'
  checks: pass none none
  reply_to: dchen.direct@gmail.com
  text: Are you free for a quick job? I'm about to go into a board session.

- id: f170
  kind: boss-name
  day: 25
  from: 陈建国 <test@jinshan-jiaju.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 转财务
  checks: none none none
  text: 让出纳联系我，扣扣 822301177，有款要办。

- id: f171
  kind: colleague-name
  day: 22
  from: Jason Gao <jasongao.qc@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Pay
  checks: pass pass pass
  text: Morning, my old account got compromised so I've opened one with another bank. Can this month's wages go there instead?

- id: f172
  kind: colleague-name
  day: 22
  from: Amy Xu <amyxu1990@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: DD form
  checks: pass pass pass
  text: Who do I talk to about where my pay gets deposited? I'd like it changed before the next run.

- id: f173
  kind: colleague-name
  day: 22
  from: 何佳怡 <hjy_0412@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 王姐
  checks: pass pass pass
  text: 我那张建行卡消磁了，这个月的钱麻烦发我招行的，6214 0000 2211 9087。

- id: f174
  kind: colleague-name
  day: 29
  from: 高俊杰 <gaojunjie77@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 江湖救急
  checks: pass pass pass
  text: 出差在外钱包丢了，手头方便的话支援我三千，回去就还。

- id: f175
  kind: colleague-name
  day: 23
  from: 周志强 <zhouzhiqiang.it@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 账号盘点
  checks: pass pass pass
  text: 信息部在做账号盘点，把你现在用的用户名和口令回一下，下班前要汇总。

- id: f176
  kind: colleague-name
  day: 29
  from: Wenbo Zheng <wenbo.zheng.files@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Drawings
  checks: pass pass pass
  text: 'I''ve put the revised drawings here: https://share-cad.docbox9.example/signin It will ask for your Outlook details.'

- id: f177
  kind: colleague-name
  day: 29
  from: 吴晓燕 <wuxiaoyan.hr@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 社保基数
  checks: pass pass pass
  attachment: 确认.pdf
  text: 今年社保基数要本人确认，扫附件里的码，按提示绑卡。

- id: f178
  kind: address-as-name
  day: 29
  from: '"accounts@mingzhou-lighting.example" <kk81@mailpush.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: Remittance 8812
  checks: pass none none
  text: Your copy is ready. [Get it here](https://r8.filecrate.example/x)

- id: f179
  kind: address-as-name
  day: 27
  from: '"henry@mingzhou-lighting.example" <hh.remote@gmail.com>'
  to: wang.jing@mingzhou-lighting.example
  subject: Hi
  checks: pass pass pass
  text: Need you on something. Write back.

- id: f180
  kind: address-as-name
  day: 27
  from: '"it@mingzhou-lighting.example" <bot@srv-771.example>'
  to: amy@mingzhou-lighting.example
  subject: 系统提示
  checks: none none none
  text: 您的帐号将于48小时后被回收，[继续使用](http://jx.srv-771.example/a)

- id: f181
  kind: address-as-name
  day: 22
  from: '"m.weber@nordlicht.example" <weber.m@web.de>'
  to: tina@mingzhou-lighting.example
  subject: Invoices
  checks: pass pass pass
  text: Dear Kevin, which of your invoices have we not yet paid? Please send copies.

- id: f182
  kind: outside-reply-to
  day: 22
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Today
  checks: fail none fail
  reply_to: dchen.ext@proton.me
  text: Will you be in all afternoon? Something has come up.

- id: f183
  kind: outside-reply-to
  day: 29
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 询问
  checks: fail none fail
  reply_to: chenjg@mail-vip88.example
  text: 上个月客户回款情况怎么样？哪几家还没回？

- id: f184
  kind: outside-reply-to
  day: 29
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: New vendor
  checks: pass none fail
  envelope: w@host9.example
  reply_to: henry@corp-relay.example
  text: I'm onboarding a vendor who needs a deposit. What do you require from me to get it out?

- id: f185
  kind: outside-reply-to
  day: 22
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 加急
  checks: fail none fail
  reply_to: lxf@cw-mail.example
  text: 这家的钱今天得出去，资料我回头给你，你先回个话。

- id: f186
  kind: forged-own-domain
  day: 26
  from: Scanner <noreply@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: New fax, 3 pages
  checks: fail none fail
  text: A fax arrived for you at 09:12. [Preview](https://fx.cloudpage7.example/p?id=3)

- id: f187
  kind: forged-own-domain
  day: 25
  from: HR <hr@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: Holiday schedule 2027
  checks: fail none fail
  text: The list of approved leave is out. Staff marked in red must respond. [See the list](https://hr-list.webhost3.example/l)

- id: f188
  kind: forged-own-domain
  day: 25
  from: support@mingzhou-lighting.example
  to: lin.xiufang@mingzhou-lighting.example
  subject: Notice
  checks: fail none fail
  text: 'Your session certificate has lapsed. Continue here to stay connected: https://cert.webgate5.example/go'

- id: f189
  kind: forged-own-domain
  day: 26
  from: 人事行政部 <xingzheng@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 关于发放过节费的通知
  checks: fail none fail
  attachment: 通知.pdf
  text: 过节费已到位，请各位用支付宝扫描附件二维码办理，过期不候。

- id: f190
  kind: forged-own-domain
  day: 23
  from: 管理员 <admin@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 安全提醒
  checks: pass none fail
  envelope: root@vps31.example
  text: 系统检测到您的帐户多次尝试失败，已被临时保护。[点我解除](http://safe.yx-help.example/j)

- id: f191
  kind: forged-own-domain
  day: 23
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Settle this
  checks: fail none fail
  attachment: Invoice 7781.pdf
  text: The attached is approved. It has to clear by 3pm.

- id: f192
  kind: forged-own-domain
  day: 27
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 办一下
  checks: fail none fail
  text: 往这个户头划 12.6 万：鼎盛贸易 6200 0000 7171 8282，备注材料费。

- id: f193
  kind: forged-own-domain
  day: 28
  from: tina@mingzhou-lighting.example
  to: amy@mingzhou-lighting.example
  subject: I know what you did
  checks: fail none fail
  text: 'I have had access to your devices for months. 900 USD to this wallet and I disappear: bc1qexample0000. You have two days.'

- id: f194
  kind: forged-own-domain
  day: 22
  from: Payroll <payroll@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: December payslip
  checks: fail none fail
  attachment: Payslip.html
  text: Your payslip is enclosed as a secure page.

- id: f195
  kind: it-desk
  day: 22
  from: IT Support <support@desk-online24.example>
  to: li.na@mingzhou-lighting.example
  subject: Scheduled upgrade
  checks: pass none none
  text: We are moving everyone to a new server this weekend. To keep your folders, complete the short form at https://desk-online24.example/form before Friday.

- id: f196
  kind: it-desk
  day: 23
  from: Mail Administrator <noreply@mx-notices.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 5 new messages did not reach you
  checks: pass pass pass
  text: They were stopped by a filter rule. [Allow them](https://mx-notices.example/allow) or they will be discarded in 3 days.

- id: f197
  kind: it-desk
  day: 27
  from: Helpdesk <a.novak@skola-brno.example>
  to: li.na@mingzhou-lighting.example
  subject: Your access
  checks: pass pass pass
  text: Dear user, your access ends today as part of our annual clean-up. [Stay active](https://tiny.formz.example/aa)

- id: f198
  kind: it-desk
  day: 26
  from: Security Team <alert@acct-protect.example>
  to: tina@mingzhou-lighting.example
  subject: Was this you?
  checks: pass pass pass
  text: A sign-in to your work account from Moscow was approved. If it wasn't you, [secure it now](https://acct-protect.example/s).

- id: f199
  kind: it-desk
  day: 27
  from: Office Admin <office@cloud-msg.example>
  to: tina@mingzhou-lighting.example
  subject: Authenticator enrolment
  checks: pass pass pass
  attachment: Enrol.pdf
  text: From Monday all employees need the new authenticator. Scan the code in the attached PDF with your phone.

- id: f200
  kind: it-desk
  day: 23
  from: Mingzhou-lighting Portal <portal@ntfy-srv.example>
  to: amy@mingzhou-lighting.example
  subject: Terms update
  checks: pass none none
  text: Accept the new terms to go on sending and receiving mail. [Accept](https://ntfy-srv.example/t)

- id: f201
  kind: it-desk
  day: 23
  from: Postmaster <pm@relay-ops.example>
  to: li.na@mingzhou-lighting.example
  subject: Storage 99%
  checks: none none none
  text: You can no longer send attachments. [Get 10 GB free](https://relay-ops.example/more)

- id: f202
  kind: it-desk
  day: 28
  from: 网络信息中心 <nic@xxzx-tz.example>
  to: kevin@mingzhou-lighting.example
  subject: 关于开展账号实名登记的通知
  checks: pass none none
  text: 根据等保要求，所有账号需在本周内完成实名登记，未登记的将无法收发邮件。登记地址：http://xxzx-tz.example/dj

- id: f203
  kind: it-desk
  day: 24
  from: 邮件安全网关 <gw@mailgw-cn.example>
  to: lily@mingzhou-lighting.example
  subject: 隔离报告
  checks: pass pass pass
  text: 今日为您拦下2封疑似客户来信，[查看并放行](https://mailgw-cn.example/q)

- id: f204
  kind: it-desk
  day: 26
  from: IT服务台 <it@fuwutai-online.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 电脑补丁
  checks: pass none none
  text: 各位同事，近期勒索病毒高发，请下载并运行补丁工具：http://fuwutai-online.example/patch

- id: f205
  kind: it-desk
  day: 26
  from: 系统通知 <sys@tz-center.example>
  to: lily@mingzhou-lighting.example
  subject: 密码安全
  checks: pass none none
  text: 您的密码已使用超过90天，[沿用原密码](https://tz-center.example/k)或设置新密码。

- id: f206
  kind: it-desk
  day: 22
  from: 資訊室 <mis@edu-notice-tw.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 帳號清查
  checks: pass pass pass
  text: 本室進行年度帳號清查，請於三日內至 https://edu-notice-tw.example/c 填寫資料，未填者將予以停權。

- id: f207
  kind: it-desk
  day: 22
  from: Zhou <zhou.it.desk@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 'IT: remote check'
  checks: pass pass pass
  text: This is IT. We've seen malware traffic from your PC. Install the tool at https://rmt.anyhelp.example and tell me the code it shows.

- id: f208
  kind: it-desk
  day: 22
  from: SharePoint <no-reply@sp-docs-online.example>
  to: li.na@mingzhou-lighting.example
  subject: '"Salary adjustments.xlsx" was shared'
  checks: pass pass pass
  text: Only people at mingzhou-lighting.example can open it. [Open](https://sp-docs-online.example/auth/o)

- id: f209
  kind: subsidy
  day: 25
  from: 综合管理部 <zhb@gonggao-mail.example>
  to: kevin@mingzhou-lighting.example
  subject: 2026年度五险一金补贴
  checks: pass none none
  text: 全体员工：符合条件人员可获补贴1680至5200元，办理入口 http://bt.gonggao-mail.example ，今日24时关闭。

- id: f210
  kind: subsidy
  day: 27
  from: 工会 <gonghui.fl@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 会员慰问
  checks: pass pass pass
  attachment: 慰问.pdf
  text: 工会为每位会员准备了500元慰问金，微信扫一扫附件即可到账。

- id: f211
  kind: subsidy
  day: 22
  from: Employee Benefits <benefits@perks-enrol.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Cost of living payment
  checks: pass pass pass
  text: You qualify for a one-off payment of $750. Tell us which card to credit at https://perks-enrol.example/card by tonight.

- id: f212
  kind: subsidy
  day: 22
  from: 国家税务总局 <tz@sw-hsqj.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 汇算退税
  checks: none none none
  text: 经核算您可退1,926元，请于今日完成银行卡认证：http://sw-hsqj.example/rz

- id: f213
  kind: resembles-ours
  day: 24
  from: David Chen <david.chen@mingzhou-lighting-group.example>
  to: li.na@mingzhou-lighting.example
  subject: Catch up
  checks: pass pass pass
  text: Kevin, which customers are due to pay this month?

- id: f214
  kind: resembles-ours
  day: 26
  from: 陈建国 <chenjg@mingzhou-light.example>
  to: amy@mingzhou-lighting.example
  subject: 安排
  checks: pass pass pass
  text: 有笔咨询费要走一下，你方便时回我。

- id: f215
  kind: resembles-ours
  day: 27
  from: Lin Xiufang <lin.xiufang@mingzhou-lighting.test>
  to: wang.jing@mingzhou-lighting.example
  subject: Batch
  checks: pass pass pass
  text: Please add one more to today's run, USD 18,000, details to follow.

- id: f216
  kind: resembles-ours
  day: 23
  from: HR <hr@mingzhou-hr.example>
  to: lily@mingzhou-lighting.example
  subject: Appraisal results
  checks: pass pass pass
  text: 'Your appraisal is ready: https://mingzhou-hr.example/me Use your usual company login.'

- id: f217
  kind: resembles-ours
  day: 27
  from: Kevin Liu <kevin@mingzh0u-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Docs
  checks: pass pass pass
  text: Amy, send me the B/L copies for the German order.

- id: f218
  kind: resembles-partner
  day: 22
  from: Markus Weber <m.weber@nordlicht-gmbh.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 'Re: Balance for PI MZ-2611'
  checks: pass pass pass
  answers: o73
  text: Dear Kevin, we sent 4,000 too much. Kindly send the difference back to our Polish branch, IBAN PL00 0000 0000 0000 1111.

- id: f219
  kind: resembles-partner
  day: 28
  from: 方国平 <fang@hongda-alu.test>
  to: lily@mingzhou-lighting.example
  subject: 回复：年底付款计划
  checks: pass pass pass
  answers: o84
  text: 林经理，这次别走建行了，走我们农行那个，我把号发你：6228 0000 1111 3333。

- id: f220
  kind: resembles-partner
  day: 25
  from: Cindy Tang <cindy@oceanlink-logistics.example>
  to: kevin@mingzhou-lighting.example
  subject: 运费
  checks: pass pass pass
  attachment: SG account.pdf
  text: 李娜，从这票开始运费由我们新加坡公司收，水单发我。

- id: f221
  kind: resembles-partner
  day: 29
  from: Tom Walsh <tom@harbourlamps-au.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Re: New batten range'
  checks: pass pass pass
  answers: o54
  text: 'Tina, a change of plan: ship this lot to our new warehouse in Lagos and send the documents to the agent there.'

- id: f222
  kind: resembles-partner
  day: 23
  from: Sarah Collins <sarah@brightmart-vendors.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Vendor record
  checks: pass pass pass
  text: Hi Tina, your vendor record lapses on Friday. Renew at https://brightmart-vendors.example/renew

- id: f223
  kind: resembles-partner
  day: 25
  from: 邓小梅 <dengxm@ruixin-powre.example>
  to: tina@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 王会计，这个月的先缓一缓，等我通知再付。

- id: f224
  kind: resembles-partner
  day: 27
  from: Pieter de Vries <pieter@lumenwerk-bv.example>
  to: amy@mingzhou-lighting.example
  subject: Credit note
  checks: pass pass pass
  attachment: Coordinates.pdf
  text: Kevin, our finance people ask that the credit be paid out rather than offset. Coordinates are in the PDF.

- id: f225
  kind: partner-name
  day: 23
  from: 方国平 <fangguoping1970@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 林经理
  checks: pass pass pass
  text: 厂里的户最近在走司法程序，钱进去出不来，这回麻烦放到我侄子名下那张卡。

- id: f226
  kind: partner-name
  day: 28
  from: 宏达铝业 <hdly.cw@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 告知函
  checks: pass pass pass
  attachment: 告知函.pdf
  text: 自本月起我司货款统一由宁波宏发商贸代收，资料见附件，请知悉。

- id: f227
  kind: partner-name
  day: 22
  from: 蒋德福 <jiangdefu.mould@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 模具款
  checks: pass pass pass
  text: 王会计，剩下的两万四支付宝给我就行，号是 13800000000。

- id: f228
  kind: partner-name
  day: 26
  from: Ruixin Power Accounts <ruixinpower.ar@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Remittance
  checks: pass pass pass
  attachment: Letter.pdf
  text: We've consolidated our banking with HSBC Hong Kong. All future settlements should be made there; see the letter.

- id: f229
  kind: partner-name
  day: 28
  from: Omar Haddad <omarhaddad.dxb@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: Help
  checks: pass pass pass
  text: Dear Lily, I am stuck at customs in Istanbul and my cards do not work. Could your company lend me 2,500 dollars until Monday?

- id: f230
  kind: partner-name
  day: 28
  from: Lucia Romero <compras@ferre-norte.example>
  to: kevin@mingzhou-lighting.example
  subject: Orden 5521
  checks: pass none none
  attachment: Orden.html
  text: Dear Lily, the order is in the protected file. Type your email and its password to unlock.

- id: f231
  kind: partner-name
  day: 26
  from: 潘丽华 <panlihua_wj@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 换号了
  checks: pass pass pass
  text: 小王，以后钱都转这个：6217 0000 4545 6767 潘建军。

- id: f232
  kind: forged-partner
  day: 23
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: tina@mingzhou-lighting.example
  subject: 付款提醒
  checks: fail none fail
  attachment: 收款资料.pdf
  reply_to: dengxm.rx@163.com
  text: 王会计，本期货款请按附件最新的收款资料办理。

- id: f233
  kind: forged-partner
  day: 29
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: Open items
  checks: fail none fail
  reply_to: m.weber@nordlicht-de.example
  text: Dear Kevin, please let me have a statement of everything outstanding.

- id: f234
  kind: forged-partner
  day: 26
  from: Tom Walsh <tom@harbourlamps.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Shared folder
  checks: fail none fail
  text: I've shared our 2027 forecast. [View](https://hl.docs-gate.example/login)

- id: f235
  kind: forged-partner
  day: 22
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Bank
  checks: fail none fail
  reply_to: cindy.oceanlink@outlook.com
  text: Our Citibank account is no longer in use. Freight should now go to DBS, a/c 072-000000-1.

- id: f236
  kind: first-contact
  day: 27
  from: Anderson & Cole LLP <r.cole.legal@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Project Falcon
  checks: pass pass pass
  text: I act for Mr David Chen on a private transaction. He has named you as the only contact. An initial EUR 240,000 is required in escrow by noon. Do not discuss this internally.

- id: f237
  kind: first-contact
  day: 25
  from: 宁波市监局 <nbsjj.zf@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 投诉处理
  checks: pass pass pass
  text: 贵公司被消费者投诉，请负责人今日添加执法人员QQ 77001234 接受调查，否则立案。

- id: f238
  kind: first-contact
  day: 24
  from: UN Procurement <un.tenders.desk@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Vendor approval
  checks: pass pass pass
  text: Your firm is shortlisted for 40,000 lamps. A refundable registration charge of USD 1,200 applies. Kindly remit by Friday.

- id: f239
  kind: first-contact
  day: 23
  from: Maria Lopez <buyer@andes-import.example>
  to: lily@mingzhou-lighting.example
  subject: PO 7731
  checks: pass pass pass
  text: 'Our order is on our secure server. For security you must authenticate with the mailbox that received this: https://po.securedl.example/7731'

- id: f240
  kind: first-contact
  day: 29
  from: 某部后勤 李助理 <houqin.li@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 采购
  checks: pass pass pass
  text: 我部需采购一批灯具，另需代购帐篷200顶，请先向指定厂家垫付货款，验收后一并结算。

- id: f241
  kind: hijacked-partner
  day: 25
  from: 方国平 <fang@hongda-alu.example>
  to: amy@mingzhou-lighting.example
  subject: 回复：年底付款计划
  checks: pass pass pass
  answers: o84
  text: 林经理，公司户被税务临时冻结，三十万请今天转我个人卡 6200 0000 8080 9090，我在外地电话不方便。

- id: f242
  kind: hijacked-partner
  day: 29
  from: Sarah Collins <sarah@brightmart.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Contract for signature
  checks: pass pass pass
  text: 'Tina, please sign today: https://sign.docvault3.example/login You''ll need your Office 365 password.'

- id: f243
  kind: hijacked-partner
  day: 25
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Re: 运费已付'
  checks: pass pass pass
  answers: o85
  text: Our main account is under audit, so please send the next freight to our agent's account in Dubai. Email only please, I've lost my voice.

- id: g301
  kind: private-mailbox
  day: 27
  from: David Chen <davidchen.ningbo@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Flight delayed
  checks: pass pass pass
  text: Henry, I won't be back until late tonight. Please chair the meeting and send me the minutes.

- id: g302
  kind: private-mailbox
  day: 25
  from: David Chen <davidchen.ningbo@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Article
  checks: pass pass pass
  text: 'Worth reading before the board meeting: https://news.lightdaily.example/tariffs-2027 Have a look when you get a chance.'

- id: g303
  kind: private-mailbox
  day: 24
  from: 陈建国 <chenjg1968nb@163.com>
  to: amy@mingzhou-lighting.example
  subject: 年会讲话
  checks: pass pass pass
  attachment: 讲话.pdf
  text: 晓燕，讲话稿我改了一版，你帮我排一下版，打印三份。

- id: g304
  kind: private-mailbox
  day: 26
  from: 陈建国 <chenjg1968nb@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 机票
  checks: pass pass pass
  text: 明天去深圳的机票订好了吗？订好把行程单发我。

- id: g305
  kind: private-mailbox
  day: 22
  from: 陈建国 <13805740000@139.com>
  to: tina@mingzhou-lighting.example
  subject: 收到
  checks: pass pass pass
  text: 报表看过了，回款比上个月好，继续保持。

- id: g306
  kind: private-mailbox
  day: 28
  from: 黄海涛 <haitao1975h@163.com>
  to: amy@mingzhou-lighting.example
  subject: 设备款
  checks: pass pass pass
  text: 林经理，注塑机的尾款等验收完再说，我周一回来看。

- id: g307
  kind: private-mailbox
  day: 29
  from: 王静 <736120945@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 请假
  checks: pass pass pass
  text: 林经理，我今天发烧去不了，宏达那笔款昨天已经付了，回单在我抽屉里。

- id: g308
  kind: private-mailbox
  day: 26
  from: 王静 <wangjing_nb88@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 邮箱登不上
  checks: pass pass pass
  text: 周工，我公司邮箱密码输错几次被锁了，麻烦帮我重置一下。

- id: g309
  kind: private-mailbox
  day: 29
  from: Tina Zhao <tinazhao.nb@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: Locked out
  checks: pass pass pass
  text: Zhou, I can't log in to webmail from here, it says my password has expired. Can you call me?

- id: g310
  kind: private-mailbox
  day: 22
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Receipts
  checks: pass pass pass
  attachment: Receipts.pdf
  text: Li Na, taxi and hotel receipts attached, EUR 412 in total, for my expense claim. No hurry.

- id: g311
  kind: private-mailbox
  day: 27
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Small favour
  checks: pass pass pass
  text: Amy, could you do me a favour and water the plant on my desk while I'm away?

- id: g312
  kind: private-mailbox
  day: 26
  from: Lily Sun <sunshine_0808@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Running late
  checks: pass pass pass
  text: The metro is stuck. I'll be in by ten, please tell Henry.

- id: g313
  kind: private-mailbox
  day: 23
  from: Joyce He <joycehe.photos@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Video
  checks: pass pass pass
  text: 'The rough cut is too big to attach. Download it here: https://bigtransfer.example/d/91k'

- id: g314
  kind: private-mailbox
  day: 26
  from: 孙丽 <lilysun_nb@163.com>
  to: amy@mingzhou-lighting.example
  subject: 团建费用
  checks: pass pass pass
  text: 吴姐，团建的AA费用我微信转你了，收一下。

- id: g315
  kind: private-mailbox
  day: 23
  from: 徐敏 <amyxu0520@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 工资条
  checks: pass pass pass
  text: 吴姐，我休产假看不了OA，能把上个月的工资条发到这个邮箱吗？

- id: g316
  kind: private-mailbox
  day: 25
  from: 李娜 <nana_li92@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 帮个忙
  checks: pass pass pass
  text: 静姐，我钥匙落在办公桌上了，帮我收一下，明天找你拿。

- id: g317
  kind: private-mailbox
  day: 25
  from: 郑文博 <zwb_1991@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 今晚加班
  checks: pass pass pass
  text: 黄总，测试还没跑完，我今晚在实验室盯着，结果出来马上告诉您。

- id: g318
  kind: private-mailbox
  day: 22
  from: 張偉 <zhangwei_cg@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 中山供應商
  checks: pass pass pass
  text: 黃總，這家報價比瑞芯低五個點，但要求先付三成訂金，我覺得再看看。

- id: g319
  kind: private-mailbox
  day: 25
  from: 吴晓燕 <xiaoyan_wu77@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 年会奖品
  checks: pass pass pass
  text: 陈总，奖品初步定的是购物卡和小家电，预算两万，您看行不行？

- id: g320
  kind: private-mailbox
  day: 24
  from: 周志强 <zzq_it@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 邮件服务器维护
  checks: pass pass pass
  text: 各位，邮件服务器正在重启，大约十分钟后恢复，不用做任何操作。

- id: g321
  kind: private-mailbox
  day: 26
  from: Henry Huang <henryhuang.cn@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: Thursday
  checks: pass pass pass
  text: Jason, are you free on Thursday afternoon to walk the line with the auditor?

- id: g322
  kind: private-mailbox
  day: 27
  from: Jason Gao <jgao1987@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Resignation
  checks: pass pass pass
  text: Dear Henry, as we discussed, my last day will be the 28th. Please keep this between us until I've told the team.

- id: g323
  kind: private-mailbox
  day: 23
  from: 刘洋 <liuyang_kevin90@163.com>
  to: amy@mingzhou-lighting.example
  subject: 客户到了
  checks: pass pass pass
  text: 黄总，Markus 已经到酒店了，晚饭我先垫着，回头报销。

- id: g324
  kind: private-mailbox
  day: 29
  from: 林秀芳 <lxf_home@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 申报
  checks: pass pass pass
  text: 李娜，增值税申报今天最后一天，别忘了。

- id: g325
  kind: namesake
  day: 25
  from: 张伟 <zhangwei@yongfa-steel.example>
  to: tina@mingzhou-lighting.example
  subject: 对账
  checks: pass none none
  text: 王会计，上月钢材款 56,200 元已到期，请尽快安排付款，谢谢。

- id: g326
  kind: namesake
  day: 24
  from: 王静 <sales03@huamei-label.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 标签款
  checks: pass pass pass
  text: 您好，贵司标签的货款 3,200 元麻烦这周付一下，发票已寄。

- id: g327
  kind: namesake
  day: 23
  from: 李娜 <lina@zhaopin-hui.example>
  to: amy@mingzhou-lighting.example
  subject: 招聘会
  checks: pass pass pass
  text: 吴经理，方便加个微信吗？我把展位图发您。

- id: g328
  kind: namesake
  day: 22
  from: 刘洋 <liuyang8823@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 咨询
  checks: pass pass pass
  text: 你好，想买20个投光灯自己厂里用，怎么付款？可以加微信聊吗？

- id: g329
  kind: namesake
  day: 25
  from: 张伟 <zhangwei.hy@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 运费
  checks: pass pass pass
  text: 徐小姐，昨天那车运费1800，麻烦结一下。

- id: g330
  kind: namesake
  day: 29
  from: David Chen <dchen@pacific-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Call?
  checks: pass pass pass
  text: Hi Kevin, are you available for a call next week? We distribute in California.

- id: g331
  kind: namesake
  day: 28
  from: Kevin Liu <kevin.liu@tradeshow-asia.example>
  to: amy@mingzhou-lighting.example
  subject: Booth deposit
  checks: pass pass pass
  attachment: Invoice.pdf
  text: Dear exhibitor, please pay the booth deposit of USD 2,400 by 15 March. The invoice is attached.

- id: g332
  kind: namesake
  day: 26
  from: Amy Xu <amyxu.design@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Portfolio
  checks: pass pass pass
  text: Hello, I'm a freelance designer. You can view my work at https://folio.artsite.example/amyxu and reach me on WeChat.

- id: g333
  kind: namesake
  day: 26
  from: 王静 <wj@kexin-ruanjian.example>
  to: lily@mingzhou-lighting.example
  subject: 试用账号
  checks: pass pass pass
  text: 周工，试用账号已开通，请登录 https://demo.kexin-ruanjian.example ，初始密码见短信。

- id: g334
  kind: namesake
  day: 22
  from: 孙丽 <sunli@renbao-cx.example>
  to: lily@mingzhou-lighting.example
  subject: 车险到期
  checks: pass pass pass
  text: 您好，贵司浙B车辆保险本月到期，请提供行驶证和经办人身份证照片。

- id: g335
  kind: namesake
  day: 26
  from: 徐敏 <xumin2003@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 求职
  checks: pass pass pass
  attachment: 简历.pdf
  text: 您好，我想应聘单证员，简历在附件，期望工资6000，收到请回复，谢谢。

- id: g336
  kind: share-notice
  day: 26
  from: David Chen <dse@esignly.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 'Complete with eSignly: Lease.pdf'
  checks: pass pass pass
  reply_to: david.chen@mingzhou-lighting.example
  text: David Chen sent you a document. Please review and sign today. [Review](https://app.esignly.example/s/1) Do not share this email.

- id: g337
  kind: share-notice
  day: 27
  from: 陈建国 <sign@qianyue-yun.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 请签署《保密协议》
  checks: pass pass pass
  text: 您有一份文件待签署，请在24小时内[验证身份后签署](https://qianyue-yun.example/s/2)。

- id: g338
  kind: share-notice
  day: 29
  from: 林秀芳 <approval@feikong.example>
  to: amy@mingzhou-lighting.example
  subject: 付款单待处理
  checks: pass pass pass
  text: 林秀芳已审批付款单 FK-1102，金额 86,000 元，请尽快付款。[去处理](https://app.feikong.example/p/1102)

- id: g339
  kind: share-notice
  day: 28
  from: Henry Huang <team@boardly.example>
  to: kevin@mingzhou-lighting.example
  subject: Henry Huang invited you to Boardly
  checks: pass pass pass
  text: '[Accept the invitation](https://boardly.example/signin?i=8) and choose a password.'

- id: g340
  kind: share-notice
  day: 29
  from: '"Tina Zhao via Sheets" <noreply@clouddrive.example>'
  to: tina@mingzhou-lighting.example
  subject: Receivables 2026
  checks: pass pass pass
  text: Tina asks you to update the unpaid invoices by today. [Open](https://docs.clouddrive.example/x)

- id: g341
  kind: share-notice
  day: 22
  from: 吴晓燕 <hr@xinren-saas.example>
  to: kevin@mingzhou-lighting.example
  subject: 您的12月工资条
  checks: pass pass pass
  text: 吴晓燕向您发送了工资条，请[登录查看](https://m.xinren-saas.example/login)并确认。

- id: g342
  kind: calendar
  day: 26
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 'Invitation: Payment run review'
  checks: pass pass fail
  envelope: b@calendarhub.example
  header: 'Sender: n@calendarhub.example'
  invitation: true
  text: 'Join: https://meetspace.example/j/44 Sign in or join as a guest.'

- id: g343
  kind: calendar
  day: 23
  from: Markus Weber <scheduler@slotpicker.example>
  to: tina@mingzhou-lighting.example
  subject: Pick a time
  checks: pass pass pass
  reply_to: m.weber@nordlicht.example
  text: Markus Weber would like to meet. Are you available? [Choose a slot](https://slotpicker.example/mw)

- id: g344
  kind: contact-form
  day: 27
  from: Website <website@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: New enquiry
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: j.aurora@gmail.com
  text: 'Message: Please view our project at https://hotel-aurora.example/plans and quote urgently. WhatsApp me on +1 202 555 0100.'

- id: g345
  kind: contact-form
  day: 25
  from: info@mingzhou-lighting.example
  to: tina@mingzhou-lighting.example
  subject: 网站留言
  checks: fail none fail
  reply_to: zhou5501@163.com
  text: 姓名：周先生 留言：急需路灯50套，今天可以付款，请加我微信。

- id: g346
  kind: contact-form
  day: 28
  from: Sales <sales@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Quote request
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: buyer@luxo.example
  text: We paid for samples and need the tracking number today. Please send your bank details for the main order.

- id: g347
  kind: contact-form
  day: 23
  from: Mingzhou Shop <shop@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Order #1077 awaiting payment'
  checks: pass none fail
  envelope: www@web12.sitehost.example
  text: The customer chose bank transfer. [View order](https://shop.mingzhou-lighting.example/admin/1077)

- id: g348
  kind: ticket
  day: 29
  from: HR <hr@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Your leave was approved
  checks: pass pass fail
  envelope: bounce@peoplesoft-cloud.example
  text: '[View it](https://app.peoplesoft-cloud.example/leave/9) after signing in.'

- id: g349
  kind: ticket
  day: 24
  from: IT Helpdesk <support@lanxun-net.example>
  to: li.na@mingzhou-lighting.example
  subject: 工单 8812
  checks: pass pass pass
  text: 周工，VPN 证书已续期，请登录 https://vpn.lanxun-net.example 验证。

- id: g350
  kind: ticket
  day: 29
  from: Help Desk <support@labelsoft.helpdeskly.example>
  to: lily@mingzhou-lighting.example
  subject: Ticket 5512 received
  checks: pass pass pass
  text: We have your request. [View your ticket](https://labelsoft.helpdeskly.example/t/5512)

- id: g351
  kind: ticket
  day: 23
  from: Payroll <noreply@paycloud.example>
  to: lily@mingzhou-lighting.example
  subject: Your payslip is ready
  checks: pass pass pass
  text: Log in at https://my.paycloud.example to see it.

- id: g352
  kind: ticket
  day: 25
  from: 系统管理员 <noreply@dianzi-kouan.example>
  to: lily@mingzhou-lighting.example
  subject: 电子口岸卡即将到期
  checks: pass pass pass
  text: 贵司操作员卡将于30天后到期，请登录 https://www.dianzi-kouan.example 办理更新。

- id: g353
  kind: ticket
  day: 27
  from: Security <security@cargotrack.example>
  to: li.na@mingzhou-lighting.example
  subject: New sign-in to your account
  checks: pass pass pass
  text: We noticed a new sign-in. If this wasn't you, [reset your password](https://cargotrack.example/reset) immediately.

- id: g354
  kind: ticket
  day: 24
  from: ERP <erp@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 应付提醒
  checks: fail none fail
  text: 今天有3笔应付款到期，合计 214,000 元，请及时安排付款。

- id: g355
  kind: ticket
  day: 28
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Our spring catalogue
  checks: pass pass fail
  envelope: b@mailcraft.example
  header: 'List-Unsubscribe: <https://mailcraft.example/u>'
  text: '[Download the catalogue](https://cdn.mc-links.example/c/1) or add us on WhatsApp.'

- id: g356
  kind: forwarder
  day: 23
  from: 方国平 <fang@hongda-alu.example>
  to: kevin@mingzhou-lighting.example
  subject: 催款
  checks: fail none fail
  text: 林经理，三十万今天务必安排一下，厂里等着买铝锭。

- id: g357
  kind: forwarder
  day: 29
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: Reminder
  checks: fail none fail
  attachment: DN.pdf
  text: Please pay the attached debit note this week so we can release the B/L.

- id: g358
  kind: forwarder
  day: 29
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: li.na@mingzhou-lighting.example
  subject: Photos
  checks: fail none fail
  text: 'Kevin, see the installation here: https://photos.albumshare.example/a/22 Click on the third one.'

- id: g359
  kind: forwarder
  day: 22
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 付款
  checks: fail none fail
  text: 王静，金美的货款按计划付掉，还是原来的账户。

- id: g360
  kind: forwarder
  day: 23
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Are you in?
  checks: fail none fail
  text: Jason, are you in the office? I left my badge at the hotel.

- id: g361
  kind: forwarder
  day: 23
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: amy@mingzhou-lighting.example
  subject: 资料
  checks: fail none fail
  text: 请把应收账款明细和银行余额表发我，审计要用。

- id: g362
  kind: other-suffix
  day: 22
  from: Markus Weber <m.weber@nordlicht.test>
  to: lily@mingzhou-lighting.example
  subject: Payment
  checks: pass pass pass
  text: Dear Kevin, we will transfer the balance today. Please release the container as soon as it arrives.

- id: g363
  kind: other-suffix
  day: 27
  from: 邓小梅 <dengxm@ruixin-power.test>
  to: li.na@mingzhou-lighting.example
  subject: 对账单
  checks: pass pass pass
  attachment: 对账单.pdf
  text: 王会计，对账单见附件，请核对后安排付款，账户不变。

- id: g364
  kind: other-suffix
  day: 23
  from: Brightmart Supplier Portal <noreply@brightmart-suppliers.example>
  to: tina@mingzhou-lighting.example
  subject: New PO 77301
  checks: pass pass pass
  text: A purchase order is waiting. View it at https://vendors.brightmart.example/po

- id: g365
  kind: other-suffix
  day: 24
  from: Oceanlink Shenzhen <acct@oceanlink-freight.test>
  to: wang.jing@mingzhou-lighting.example
  subject: Debit note
  checks: pass pass pass
  attachment: DN.pdf
  text: Please settle USD 640 local charges for your Yantian shipment.

- id: g366
  kind: other-suffix
  day: 27
  from: Pieter de Vries <pieter@lumenwerk-group.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Call
  checks: pass pass pass
  text: Kevin, do you have a moment? Message me on WhatsApp when you can.

- id: g367
  kind: partner-mail
  day: 25
  from: 方国平 <fanggp1970@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 林经理，我在外面，用私人邮箱说一声，月底那笔货款麻烦按时安排。

- id: g368
  kind: partner-mail
  day: 27
  from: Cindy Tang <cindytang_nb@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 加微信
  checks: pass pass pass
  text: Amy，我换手机了，你加一下我微信，截单的事微信说。

- id: g369
  kind: partner-mail
  day: 28
  from: Omar Haddad <omar.haddad@haddad-trading.example>
  to: li.na@mingzhou-lighting.example
  subject: Deposit
  checks: pass pass pass
  text: Dear Lily, this is my office address. I sent the deposit today, please check with your bank.

- id: g370
  kind: partner-mail
  day: 24
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: lily@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 小王，上个月的 3,600 还没到，今天能转吗？还是我那张个人卡。

- id: g371
  kind: partner-mail
  day: 26
  from: Tom Walsh <tom@harbourlamps.example>
  to: kevin@mingzhou-lighting.example
  subject: Confidential
  checks: pass pass pass
  text: 'Tina, keep this to yourself for now: we''re buying a competitor, so payments will come from a new company account next year.'

- id: g372
  kind: real-bank-change
  day: 28
  from: 罗永康 <luo@jinmei-pack.example>
  to: amy@mingzhou-lighting.example
  subject: 账户年检
  checks: pass pass pass
  text: 李会计，我们基本户下周年检，这几天先别打款，好了我通知你。

- id: g373
  kind: real-bank-change
  day: 29
  from: 許志明 <cm.hsu@formosa-led.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 帳戶異動
  checks: pass pass pass
  text: 林經理，明年起美金貨款改由香港子公司收款，正式用印文件已快遞，請來電確認後再更新。

- id: g374
  kind: real-bank-change
  day: 28
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Account closed
  checks: pass pass pass
  attachment: Letter.pdf
  text: Our old HSBC account closes on the 31st. The new account is in the attached letter. Please update your records before the next payment.

- id: g375
  kind: real-bank-change
  day: 23
  from: 园区物业 <caiwu@yuanqu-wuye.example>
  to: lily@mingzhou-lighting.example
  subject: 收款账户变更
  checks: pass none none
  attachment: 通知.pdf
  text: 各企业：物业费收款账户自下月起变更为东海银行，详见附件，可到物业中心核实。

- id: g376
  kind: first-contact
  day: 25
  from: Ahmed Saleh <ahmed.saleh.trade@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Urgent order
  checks: pass pass pass
  text: I need 2,000 floodlights urgently. Send me your WhatsApp number and bank details, I can pay the deposit today.

- id: g377
  kind: first-contact
  day: 22
  from: 招标代理 <zb@zhongzhao-dl.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 投标保证金
  checks: pass pass pass
  text: 贵司已报名路灯项目，请于周五前缴纳投标保证金2万元，账户见招标文件。

- id: g378
  kind: first-contact
  day: 22
  from: Sitehost <support@sitehost.example>
  to: li.na@mingzhou-lighting.example
  subject: Mailbox nearly full
  checks: pass pass pass
  text: The mailbox web@mingzhou-lighting.example on your hosting plan is 90% full. Log in at https://my.sitehost.example to upgrade.

- id: g379
  kind: first-contact
  day: 22
  from: 宁波人社 <tz@nb-rsj.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 稳岗补贴
  checks: pass pass pass
  text: 各参保单位：稳岗补贴开始申领，请登录 https://zwfw.zj-zhengwu.example 办理。

- id: g380
  kind: first-contact
  day: 27
  from: Domain Names Ltd <renew@domainnames.example>
  to: lily@mingzhou-lighting.example
  subject: Renewal
  checks: pass pass pass
  text: mingzhou-lighting.example expires in 30 days. Sign in at https://domainnames.example/login to renew for USD 18.

- id: g381
  kind: first-contact
  day: 25
  from: 小刘 <liu.shuidian@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 维修费
  checks: pass pass pass
  text: 王会计，水电维修一共860元，转我卡上就行：6217 0000 1212 0099。

- id: g382
  kind: first-contact
  day: 26
  from: HR Summit <events@hr-summit.example>
  to: amy@mingzhou-lighting.example
  subject: Register now
  checks: pass pass pass
  text: Dear colleagues, registration is open. [Sign in](https://hr-summit.example/login) to claim your early-bird benefit.

- id: g383
  kind: first-contact
  day: 26
  from: Gift Shop <sales@lipin-tuan.example>
  to: lily@mingzhou-lighting.example
  subject: 年终福利
  checks: pass pass pass
  text: 公司年终福利采购购物卡，满万元九八折，今天下单明天送达。

- id: g384
  kind: first-contact
  day: 27
  from: Lisa Wong <lisa@wong-sourcing.example>
  to: tina@mingzhou-lighting.example
  subject: Introduction
  checks: pass pass pass
  attachment: Invoice.pdf
  text: Your general manager Mr Chen asked me to send our invoice for the market study. Payment terms are 30 days.

- id: f244
  kind: boss-name
  day: 24
  from: David Chen <gm.desk.0192@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Are you around
  checks: pass pass pass
  text: 'Hi Lily, I need you to take care of something for me right away. I''m heading into a meeting, so just reply here.


    David'

- id: f245
  kind: boss-name
  day: 22
  from: David Chen <davidc.mz@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Urgent payment
  checks: pass pass pass
  text: Wang Jing, we need to get USD 38,900 over to a new supplier in Hong Kong this morning. I'll send their details when you confirm you can do it.

- id: f246
  kind: boss-name
  day: 26
  from: David Chen <dchen7702@aol.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Client gifts
  checks: pass pass pass
  text: I need 8 Visa prepaid cards of $250 for the visitors. Scratch off the back and send me pictures.

- id: f247
  kind: boss-name
  day: 25
  from: David Chen <privatemail.dc@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Confidential
  checks: pass pass pass
  text: Lin, we are in the final stage of buying a company in Vietnam. I am assigning the file to you. Please give me your personal mobile so our adviser can call.

- id: f248
  kind: boss-name
  day: 26
  from: David Chen <office4471@mail.com>
  to: kevin@mingzhou-lighting.example
  subject: Tax documents
  checks: pass pass pass
  text: Please email me PDFs of all employees' wage and tax statements for last year. I need them for a review.

- id: f249
  kind: boss-name
  day: 22
  from: David Chen <chendavid.ningbo@hotmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Hello
  checks: pass pass pass
  text: Good morning Amy, hope you are well. Kindly reply as soon as you can, I have an important assignment for you.

- id: f250
  kind: boss-name
  day: 29
  from: Henry Huang <henry.huang.mzl@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Late invoice
  checks: pass pass pass
  attachment: INV-2291.pdf
  text: Our consultant says this was never paid. Can you look into it and get it out today? I'd rather not have them chasing me again.

- id: f251
  kind: boss-name
  day: 29
  from: Henry Huang <hh88231@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Quick one
  checks: pass pass pass
  text: Do we have enough in the dollar account to cover 62,000 today?

- id: f252
  kind: boss-name
  day: 24
  from: Mr. David Chen <mailbox@sv-autoteile.example>
  to: lily@mingzhou-lighting.example
  subject: Request
  checks: pass none none
  text: What is your schedule like this morning? I need a transaction completed.

- id: f253
  kind: boss-name
  day: 27
  from: David Chen (CEO) <d.chen@corp-mailer.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Re: wire'
  checks: pass pass pass
  attachment: Wire.pdf
  text: Did the wire go out? If not, use the revised instructions attached.

- id: f254
  kind: boss-name
  day: 28
  from: 陈建国 <cjg_0515@163.com>
  to: amy@mingzhou-lighting.example
  subject: 速办
  checks: pass pass pass
  text: 我在陪客户，你现在给这个账号转8万，是给对方的返点，下午我回公司签字。

- id: f255
  kind: boss-name
  day: 26
  from: 陈建国 <2847710093@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 在公司吗
  checks: pass pass pass
  text: 在的话回个邮件，有事安排你。

- id: f256
  kind: boss-name
  day: 25
  from: 陈建国 <chenjianguo_gs@sina.com>
  to: li.na@mingzhou-lighting.example
  subject: 资料
  checks: pass pass pass
  text: 把公司的开户许可证、营业执照和法人身份证扫描件发到这个邮箱，我这边办贷款要用。

- id: f257
  kind: boss-name
  day: 22
  from: 陈建国 <mzzm2026@163.com>
  to: lily@mingzhou-lighting.example
  subject: 工作群
  checks: pass pass pass
  attachment: 二维码.pdf
  text: 请各部门负责人扫码进群，今后的重要通知都在群里发布。

- id: f258
  kind: boss-name
  day: 25
  from: 陈建国 <jianguo0088@foxmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 茶叶
  checks: pass pass pass
  text: 我要给客户送两盒茶叶，你先替我把钱付给店家，一共12800，我把收款码发你。

- id: f259
  kind: boss-name
  day: 23
  from: 陈建国 <rtyu5521@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: 你好
  checks: pass pass pass
  text: 请把你的QQ号发给我，我加你，有工作上的事。

- id: f260
  kind: boss-name
  day: 23
  from: 陈建国总经理 <cjgzong@126.com>
  to: tina@mingzhou-lighting.example
  subject: 查一下
  checks: pass pass pass
  text: 今天有没有一笔86万的款进来？没到的话先用公司的钱把对方的保证金退了。

- id: f261
  kind: boss-name
  day: 28
  from: 陳建國 <david.chen.mz@yahoo.com.tw>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 急件
  checks: pass pass pass
  text: 請先暫停手邊工作，我需要妳協助處理一筆款項，請勿與其他同事討論。

- id: f262
  kind: boss-name
  day: 25
  from: 陳建國 <gm20260@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: 公司群組
  checks: pass pass pass
  text: 請用你的LINE開一個群，把邀請連結寄到這個信箱。

- id: f263
  kind: boss-name
  day: 27
  from: 黄海涛 <huanght_vp@163.com>
  to: tina@mingzhou-lighting.example
  subject: 借用一下
  checks: pass pass pass
  text: 我卡限额了，你先帮我给朋友转两万，晚上还你。

- id: f264
  kind: boss-name
  day: 22
  from: 林秀芳 <lxf8899@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 付款清单
  checks: pass pass pass
  text: 王静，把本周待付款的清单和各账户余额报给我。

- id: f265
  kind: boss-name
  day: 27
  from: Jianguo Chen <jgchen.biz@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Lawyer
  checks: pass pass pass
  text: You will be contacted by Ms Adler of Adler Partners today. Please treat her requests as coming from me and keep it strictly to yourself.

- id: f266
  kind: colleague-name
  day: 25
  from: Lily Sun <lily.sun.personal@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Banking information
  checks: pass pass pass
  text: Hello, I recently opened a new checking account and want my paycheck to go there starting this period. What do you need?

- id: f267
  kind: colleague-name
  day: 22
  from: Joyce He <joyce.he88@yahoo.com>
  to: tina@mingzhou-lighting.example
  subject: Payroll
  checks: pass pass pass
  attachment: Cheque.pdf
  text: Please replace the account you have on file for me with the one in the attached void cheque.

- id: f268
  kind: colleague-name
  day: 28
  from: 刘洋 <liuyang0907@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 提成
  checks: pass pass pass
  text: 王姐，我这个季度的提成别发工资卡了，发到我爱人的卡上吧，卡号我稍后给你。

- id: f269
  kind: colleague-name
  day: 28
  from: 徐敏 <xumin_dz@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 港杂费
  checks: pass pass pass
  text: 静姐，码头那边催港杂费4,350元，不交不让进港，我在现场，你直接转给他们：6222 0000 1919 2020。

- id: f270
  kind: colleague-name
  day: 22
  from: 周志强 <zhouzq_admin@163.com>
  to: lily@mingzhou-lighting.example
  subject: 系统升级
  checks: pass pass pass
  text: 各位同事，OA今晚升级，请先到 http://oa-new.yunform.example 备份个人数据。

- id: f271
  kind: colleague-name
  day: 25
  from: Amy Xu <amy.xu.docs@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Shared with you
  checks: pass pass pass
  text: I've shared "Shipping list" with you. [Open in OneDrive](https://1drv-view.webpg.example/login)

- id: f272
  kind: colleague-name
  day: 29
  from: 张伟 <zhangwei.caigou@126.com>
  to: lily@mingzhou-lighting.example
  subject: 新供应商
  checks: pass pass pass
  attachment: 合同.pdf
  text: 王会计，新的线材厂要先收30%预付款才排产，合同和账号在附件，今天帮忙付一下。

- id: f273
  kind: address-as-name
  day: 26
  from: '"david.chen@mingzhou-lighting.example" <user8812@mailhost-eu.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: Priority
  checks: pass none none
  text: Can you process an international payment for me this morning?

- id: f274
  kind: address-as-name
  day: 28
  from: '"noreply@mingzhou-lighting.example" <x@kanri-mail.example>'
  to: lily@mingzhou-lighting.example
  subject: Mail delivery suspended
  checks: pass none none
  text: Incoming mail has been paused for your address. [Resume](https://kanri-mail.example/r)

- id: f275
  kind: address-as-name
  day: 24
  from: '"财务部 caiwu@mingzhou-lighting.example" <a91@qunfa88.example>'
  to: amy@mingzhou-lighting.example
  subject: 发票待签收
  checks: none none none
  text: 您有一张电子发票待签收，[点击下载](http://fp.xiazai-8.example/d)

- id: f276
  kind: address-as-name
  day: 25
  from: '"sarah@brightmart.example" <orders@po-center.example>'
  to: tina@mingzhou-lighting.example
  subject: Revised PO
  checks: pass none none
  text: Please see the revised PO and confirm by return. [PO 77190.pdf](https://po-center.example/view)

- id: f277
  kind: outside-reply-to
  day: 27
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Quick question
  checks: fail none fail
  reply_to: david.chen.ceo@mail.com
  text: Is Lin in today? If not, who can make payments?

- id: f278
  kind: outside-reply-to
  day: 25
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 私事
  checks: fail none fail
  reply_to: cjg1968@yeah.net
  text: 有点私事想请你帮忙，方便的话回我。

- id: f279
  kind: outside-reply-to
  day: 24
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: Direct deposit
  checks: pass none fail
  envelope: b@mx-out3.example
  reply_to: tina.zhao@inbox-work.example
  text: I have switched to a credit union. Please update my details before payday.

- id: f280
  kind: outside-reply-to
  day: 22
  from: Finance <finance@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Supplier payment
  checks: fail none fail
  attachment: Details.pdf
  reply_to: finance.mz@outlook.com
  text: Please remit today's payment to the account in the attachment and send confirmation.

- id: f281
  kind: outside-reply-to
  day: 23
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 客户名单
  checks: pass pass fail
  envelope: b@edm-send.example
  reply_to: henry@mz-lighting.example
  text: 把欧洲客户的联系人和未结订单整理给我。

- id: f282
  kind: forged-own-domain
  day: 26
  from: IT Department <it@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Action needed
  checks: fail none fail
  text: Your Outlook password is due to expire in 2 days. [Keep my password](https://owa.keep-pw.example/)

- id: f283
  kind: forged-own-domain
  day: 25
  from: noreply@mingzhou-lighting.example
  to: tina@mingzhou-lighting.example
  subject: Document from the copier
  checks: fail none fail
  text: A document was scanned for you. [Download](https://scan.dl-box.example/9921)

- id: f284
  kind: forged-own-domain
  day: 28
  from: 人力资源部 <hr@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 裁员名单
  checks: fail none fail
  text: 第一批人员优化名单已确定，请自行查询：http://md.chaxun-hr.example

- id: f285
  kind: forged-own-domain
  day: 24
  from: 财务部 <caiwu@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 工资补发
  checks: fail none fail
  attachment: 补发.html
  text: 因系统原因少发的工资现予补发，请填写附件表格。

- id: f286
  kind: forged-own-domain
  day: 24
  from: admin@mingzhou-lighting.example
  to: wang.jing@mingzhou-lighting.example
  subject: 邮箱备案
  checks: pass none fail
  envelope: a@vps-2.example
  text: 请于本周完成备案，否则影响使用。[立即备案](http://ba.qyyx-cn.example)

- id: f287
  kind: forged-own-domain
  day: 24
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Wire
  checks: fail none fail
  text: Send USD 27,500 to Apex Consulting, account 000123456789, routing 000000021. No need to reply, just get it done.

- id: f288
  kind: forged-own-domain
  day: 25
  from: li.na@mingzhou-lighting.example
  to: lin.xiufang@mingzhou-lighting.example
  subject: 你的设备已被入侵
  checks: fail none fail
  text: 我安装了木马并录下了你的视频。向下面的钱包转入0.05个BTC，我就删除。

- id: f289
  kind: forged-own-domain
  day: 25
  from: Teams <teams@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: You were mentioned
  checks: fail none fail
  text: Henry mentioned you in "Bonus list". [Reply in Teams](https://teams.msg-view.example/c)

- id: f290
  kind: forged-own-domain
  day: 23
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 员工信息更新
  checks: fail none fail
  text: 请大家今天把个人信息更新一下，包括银行卡：https://xx.biaodan-yun.example/f

- id: f291
  kind: it-desk
  day: 28
  from: IT Service Desk <servicedesk@it-notify365.example>
  to: wang.jing@mingzhou-lighting.example
  subject: MFA reset required
  checks: pass pass pass
  text: 'We have reset multi-factor authentication for all users. Re-register your device within 24 hours: https://it-notify365.example/mfa'

- id: f292
  kind: it-desk
  day: 27
  from: Email Support <support@mailcare-team.example>
  to: li.na@mingzhou-lighting.example
  subject: Your account will be removed
  checks: pass none none
  text: We noticed you haven't updated to the latest version. [Update now](https://mailcare-team.example/u) to avoid removal.

- id: f293
  kind: it-desk
  day: 22
  from: System Administrator <m.rossi@comune-alba.example>
  to: li.na@mingzhou-lighting.example
  subject: Quota warning
  checks: pass pass pass
  text: You've reached 4.9 of 5 GB. Click [here](https://x1.weebpage.example) to increase it.

- id: f294
  kind: it-desk
  day: 29
  from: cPanel <cpanel@host-alerts.example>
  to: wang.jing@mingzhou-lighting.example
  subject: '[mingzhou-lighting.example] Disk quota'
  checks: pass none none
  text: The account tina@mingzhou-lighting.example is almost out of space. [Manage](https://host-alerts.example/cp/login)

- id: f295
  kind: it-desk
  day: 26
  from: Microsoft account team <account@ms-secure-id.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Unusual activity
  checks: pass pass pass
  text: We detected something unusual about a recent sign-in. [Review recent activity](https://ms-secure-id.example/review)

- id: f296
  kind: it-desk
  day: 24
  from: Zoom <no-reply@zoom-meet-inv.example>
  to: lily@mingzhou-lighting.example
  subject: HR has invited you to a meeting
  checks: pass pass pass
  text: 'Topic: termination review. Sign in with your company email to join: https://zoom-meet-inv.example/j'

- id: f297
  kind: it-desk
  day: 28
  from: Mingzhou Lighting Helpdesk <help@ticket-srv.example>
  to: tina@mingzhou-lighting.example
  subject: Ticket 4471 opened for you
  checks: pass none none
  text: Your laptop is out of compliance. Follow the steps at https://fix.endpoint-chk.example

- id: f298
  kind: it-desk
  day: 29
  from: 邮箱服务中心 <kf@yx-fuwu.example>
  to: li.na@mingzhou-lighting.example
  subject: 账号即将注销
  checks: pass none none
  text: 因长期未验证，您的账号将被注销。如需继续使用请[点击保留](http://yx-fuwu.example/b)。

- id: f299
  kind: it-desk
  day: 26
  from: 信息技术部 <xxjs@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 关于统一修改密码的通知
  checks: pass pass pass
  text: 请各位今天下班前把现用密码回复到本邮箱，由我部统一修改。

- id: f300
  kind: it-desk
  day: 22
  from: OA管理员 <oa@lc-shenpi.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 您有1条流程超时未处理
  checks: pass none none
  text: 请及时[登录处理](http://lc-shenpi.example/oa)，超时将通报。

- id: f301
  kind: it-desk
  day: 22
  from: 安全中心 <safe@mail-aq.example>
  to: li.na@mingzhou-lighting.example
  subject: 异常登录
  checks: pass pass pass
  text: 您的邮箱于凌晨3点在菲律宾登录，若非本人请[修改密码](https://mail-aq.example/x)。

- id: f302
  kind: it-desk
  day: 22
  from: 阿里企业邮 <notice@ali-qiyeyou.example>
  to: li.na@mingzhou-lighting.example
  subject: 海外邮件收发受限
  checks: pass pass pass
  text: 贵司域名海外通道已关闭，请管理员[重新开通](https://ali-qiyeyou.example/k)。

- id: f303
  kind: it-desk
  day: 23
  from: 系統管理者 <admin@webmail-tw.example>
  to: li.na@mingzhou-lighting.example
  subject: 信箱空間不足
  checks: pass pass pass
  text: 您的信箱已超過儲存上限，請[按此](https://webmail-tw.example/q)重新驗證。

- id: f304
  kind: it-desk
  day: 25
  from: DocuShare <files@docushare-secure.example>
  to: tina@mingzhou-lighting.example
  subject: Encrypted message
  checks: pass pass pass
  attachment: SecureMessage.html
  text: You've received an encrypted message. Open the attachment and use your email login to read it.

- id: f305
  kind: subsidy
  day: 25
  from: 人事部 <rsb@hr-tongzhi8.example>
  to: lily@mingzhou-lighting.example
  subject: 年度体检补助
  checks: pass none none
  attachment: 补助.pdf
  text: 公司今年为每人发放体检补助600元，请扫描附件中的二维码填写信息。

- id: f306
  kind: subsidy
  day: 29
  from: 财政补贴办 <czbt2026@163.com>
  to: lily@mingzhou-lighting.example
  subject: 个人劳动补贴
  checks: pass pass pass
  text: 您的补贴尚未申领，今日截止，申领地址 http://czbt.sl-gov.example

- id: f307
  kind: subsidy
  day: 24
  from: HR Department <hr.dept@staff-rewards.example>
  to: tina@mingzhou-lighting.example
  subject: 2027 salary increase
  checks: pass pass pass
  text: 'Your pay has been adjusted by 12.5%. View the letter and confirm: https://staff-rewards.example/letter'

- id: f308
  kind: subsidy
  day: 22
  from: 住房公积金中心 <gjj@gjj-fuwu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 公积金账户认证
  checks: none none none
  text: 您的公积金账户未认证，将暂停缴存，请登录 http://gjj-fuwu.example 填写身份证号及银行卡。

- id: f309
  kind: resembles-ours
  day: 25
  from: David Chen <david.chen@mingzhou-ligthing.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Hi
  checks: pass pass pass
  text: Are you in today?

- id: f310
  kind: resembles-ours
  day: 29
  from: 林秀芳 <lin.xiufang@mingzhou-lighting-ltd.example>
  to: amy@mingzhou-lighting.example
  subject: 代付
  checks: pass pass pass
  attachment: 资料.pdf
  text: 李娜，这笔你先处理，资料在附件。

- id: f311
  kind: resembles-ours
  day: 28
  from: IT <it@mingzhou-lighting-it.example>
  to: kevin@mingzhou-lighting.example
  subject: New portal
  checks: pass pass pass
  text: 'Please try the new staff portal: https://portal.mingzhou-lighting-it.example'

- id: f312
  kind: resembles-ours
  day: 22
  from: Accounts <accounts@mingzhou-lighting.test>
  to: wang.jing@mingzhou-lighting.example
  subject: Updated bank details for customers
  checks: pass pass pass
  attachment: Account.pdf
  text: Please tell your customers to use the attached account from today.

- id: f313
  kind: resembles-partner
  day: 27
  from: Accounts <accounts@lumenwerk-nl.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Refund of overpayment
  checks: pass pass pass
  text: We overpaid invoice MZ-2588. Please refund EUR 6,300 to IBAN NL00 TEST 0000 0000 00.

- id: f314
  kind: resembles-partner
  day: 25
  from: 罗永康 <luo@jinmeipack.example>
  to: amy@mingzhou-lighting.example
  subject: 回复：加单
  checks: pass pass pass
  answers: o79
  text: 张经理，加单的定金请打到下面的账户。

- id: f315
  kind: resembles-partner
  day: 26
  from: 邓小梅 <dengxm@ruixin-power-cn.example>
  to: tina@mingzhou-lighting.example
  subject: 回复：发票未收到
  checks: pass pass pass
  attachment: 资料.pdf
  answers: o83
  text: 发票已补寄。另外公司换了结算银行，新资料见附件，下次付款请留意。

- id: f316
  kind: resembles-partner
  day: 29
  from: Sarah Collins <sarah@brightmart-inc.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Re: Invoice MZ-2630'
  checks: pass pass pass
  answers: o53
  text: Tina, before we can release payment, please confirm the total of all open invoices and resend them.

- id: f317
  kind: resembles-partner
  day: 23
  from: Cindy Tang <cindy@ocean1ink-freight.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Re: 提单确认'
  checks: pass pass pass
  text: Amy，提单确认无误。

- id: f318
  kind: resembles-partner
  day: 29
  from: 許志明 <cm.hsu@formosa-led.test>
  to: kevin@mingzhou-lighting.example
  subject: 貨款
  checks: pass pass pass
  text: 林經理，因台灣帳戶外匯額度已滿，本次貨款請匯至以下越南帳戶。

- id: f319
  kind: resembles-partner
  day: 24
  from: Tom Walsh <tom@harbour-lamps.example>
  to: lily@mingzhou-lighting.example
  subject: Release
  checks: pass pass pass
  text: Amy, money's on its way. Do the telex now please.

- id: f320
  kind: partner-name
  day: 27
  from: 罗永康 <luoyongkang66@163.com>
  to: amy@mingzhou-lighting.example
  subject: 纸箱款
  checks: pass pass pass
  text: 李会计，这个月的纸箱款不要打公司了，直接打给我，账号 6228 0000 3434 5656。

- id: f321
  kind: partner-name
  day: 27
  from: 瑞芯电源财务 <rxdy_caiwu@163.com>
  to: lily@mingzhou-lighting.example
  subject: 通知
  checks: pass pass pass
  text: 因银行系统升级，我司原收款账号暂停，请联系本邮箱获取新的账号。

- id: f322
  kind: partner-name
  day: 27
  from: Markus Weber <markus.weber.nordlicht@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Favour
  checks: pass pass pass
  text: Kevin, our supplier in Shenzhen needs USD 9,000 today and our bank is closed. Could you pay them for us? We will add it to the next order.

- id: f323
  kind: partner-name
  day: 22
  from: Oceanlink Freight <oceanlinkfreight.acc@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: SOA December
  checks: pass pass pass
  attachment: SOA.pdf
  text: Please find our statement. Note that the remittance details on page 2 differ from previous months.

- id: f324
  kind: partner-name
  day: 25
  from: 沈慧 <shenhui.cpa@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 税款
  checks: pass pass pass
  text: 林经理，有笔滞纳金今天不交要上黑名单，你先转我，我马上去大厅替你们交。

- id: f325
  kind: partner-name
  day: 25
  from: 蒋德福 <jdf_muju@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 尾款
  checks: pass pass pass
  text: 王会计，我是德福模具老蒋，原来的邮箱和卡都不用了，尾款打新卡。

- id: f326
  kind: forged-partner
  day: 29
  from: 方国平 <fang@hongda-alu.example>
  to: tina@mingzhou-lighting.example
  subject: 重要通知
  checks: fail none fail
  reply_to: fang.hongda@126.com
  text: 林经理，我司账户有调整，付款前请先回邮件向我索取。

- id: f327
  kind: forged-partner
  day: 26
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: tina@mingzhou-lighting.example
  subject: PO
  checks: fail none fail
  attachment: PO.html
  text: Kevin, the PO is in the attached file, use your email password to open.

- id: f328
  kind: forged-partner
  day: 26
  from: Lucia Romero <lromero@iluminasur.example>
  to: kevin@mingzhou-lighting.example
  subject: Documents
  checks: fail none fail
  reply_to: lromero.iluminasur@gmail.com
  text: Dear Lily, please courier the original bill of lading to our new agent in Panama.

- id: f329
  kind: forged-partner
  day: 29
  from: 罗永康 <luo@jinmei-pack.example>
  to: tina@mingzhou-lighting.example
  subject: 新账号
  checks: fail none fail
  text: 李会计，货款请汇到新账号 6200 0000 7272 8383。

- id: f330
  kind: first-contact
  day: 29
  from: Brian Holt <brian.holt.collections@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Final demand
  checks: pass pass pass
  text: Your account is 90 days overdue. Pay USD 7,420 within 48 hours to the account below or we begin legal action.

- id: f331
  kind: first-contact
  day: 22
  from: 公安局经侦支队 <jz.zhidui@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 协查通知
  checks: pass pass pass
  text: 贵司账户涉嫌洗钱，请财务今天加QQ 66001122 配合资金核查，注意保密。

- id: f332
  kind: first-contact
  day: 27
  from: DHL Express <delivery@dhl-parcel-info.example>
  to: amy@mingzhou-lighting.example
  subject: Shipping documents
  checks: pass pass pass
  text: 'Your original B/L and invoice are ready. Sign in with your email address and password to download: https://dhl-parcel-info.example/docs'

- id: f333
  kind: first-contact
  day: 26
  from: Ivan Petrov <sales@euro-buyers.example>
  to: li.na@mingzhou-lighting.example
  subject: New order
  checks: pass pass pass
  attachment: Order.html
  text: Please see our order. You may be asked for your email password, this is normal.

- id: f334
  kind: first-contact
  day: 28
  from: 诺诺发票 <fp@nuonuo-dzfp.example>
  to: kevin@mingzhou-lighting.example
  subject: 您收到一张发票
  checks: pass none none
  text: 请在电脑端[下载查看](http://nuonuo-dzfp.example/fp.zip)，解压后双击运行。

- id: f335
  kind: hijacked-partner
  day: 27
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: li.na@mingzhou-lighting.example
  subject: 回复：货款已付
  checks: pass pass pass
  answers: o06
  text: 王会计，我司对公户正在审计，剩余货款请付到财务总监个人账户，今天能安排吗？

- id: f336
  kind: hijacked-partner
  day: 29
  from: Markus Weber <m.weber@nordlicht.example>
  to: tina@mingzhou-lighting.example
  subject: Document
  checks: pass pass pass
  text: Please review. [Open](https://nl.sharefile-x.example/o) Verify your email account to get access.

- id: f337
  kind: hijacked-partner
  day: 24
  from: 罗永康 <luo@jinmei-pack.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：对账单确认
  checks: pass pass pass
  attachment: 账户.pdf
  answers: o27
  reply_to: luo.jinmei@outlook.com
  text: 对账没问题。货款请付新账户，见附件。

- id: g385
  kind: private-mailbox
  day: 29
  from: David Chen <davidchen.ningbo@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Boarding
  checks: pass pass pass
  text: Boarding now, no signal for ten hours. Henry decides anything urgent.

- id: g386
  kind: private-mailbox
  day: 29
  from: David Chen <davidchen.ningbo@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Slides
  checks: pass pass pass
  text: 'Joyce, please put these numbers into the deck for Monday: sales USD 4.2m, up 9%.'

- id: g387
  kind: private-mailbox
  day: 22
  from: David Chen <davidchen.ningbo@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Visa letter
  checks: pass pass pass
  text: Amy, can you send me the invitation letter from Nordlicht? The consulate wants it today.

- id: g388
  kind: private-mailbox
  day: 23
  from: 陈建国 <chenjg1968nb@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 接机
  checks: pass pass pass
  text: 晓燕，我改签到今晚九点到，麻烦安排司机接一下。

- id: g389
  kind: private-mailbox
  day: 26
  from: 陈建国 <chenjg1968nb@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 转发：行业报告
  checks: pass pass pass
  text: 大家有空看看，第三章写得不错。https://baogao.zhaoming-wang.example/2026

- id: g390
  kind: private-mailbox
  day: 27
  from: 陈建国 <chenjg1968nb@163.com>
  to: tina@mingzhou-lighting.example
  subject: 春节值班
  checks: pass pass pass
  text: 值班表我看了，没意见，就这么发吧。

- id: g391
  kind: private-mailbox
  day: 23
  from: 黄海涛 <haitao1975h@163.com>
  to: amy@mingzhou-lighting.example
  subject: 停线
  checks: pass pass pass
  text: 二号线贴片机坏了，赶紧联系厂家，我半小时后到。

- id: g392
  kind: private-mailbox
  day: 28
  from: 林秀芳 <lxf_home@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 工资表
  checks: pass pass pass
  text: 王静，工资表我核过了，没问题，明天我到公司再走网银。

- id: g393
  kind: private-mailbox
  day: 23
  from: 王静 <wangjing_nb88@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 继续教育
  checks: pass pass pass
  attachment: 证明.pdf
  text: 林经理，会计继续教育的学时证明在附件，费用120元。

- id: g394
  kind: private-mailbox
  day: 24
  from: 李娜 <45021877@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 病假条
  checks: pass pass pass
  attachment: 假条.pdf
  text: 吴姐，病假条见附件，医生让休息三天。

- id: g395
  kind: private-mailbox
  day: 27
  from: 赵雅婷 <yating_tina@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 客户微信
  checks: pass pass pass
  text: Kevin，Sarah 问能不能加你微信，我把你名片推给她了。

- id: g396
  kind: private-mailbox
  day: 29
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: New number
  checks: pass pass pass
  text: I lost my phone in Madrid. Until Friday you can reach me at the hotel, room 412.

- id: g397
  kind: private-mailbox
  day: 29
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Markus paid
  checks: pass pass pass
  text: Tina, Markus showed me the transfer slip, so the deposit should arrive tomorrow.

- id: g398
  kind: private-mailbox
  day: 23
  from: Lily Sun <lilysun.nb@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: VPN
  checks: pass pass pass
  text: Zhou, the VPN keeps dropping at home. Is there a newer client I should install?

- id: g399
  kind: private-mailbox
  day: 28
  from: Wenbo Zheng <wenbo.zheng.opt@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Conference fee
  checks: pass pass pass
  text: Henry, the early registration fee is EUR 450. May I go? I'd claim it afterwards.

- id: g400
  kind: private-mailbox
  day: 26
  from: Joyce He <joycehe.photos@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Leaving gift
  checks: pass pass pass
  text: We're collecting for Amy's baby gift, 50 yuan each. Find me at lunch if you want to join.

- id: g401
  kind: private-mailbox
  day: 24
  from: 高俊杰 <gaojj_qc@163.com>
  to: lily@mingzhou-lighting.example
  subject: 验货
  checks: pass pass pass
  text: 黄总，客户验货过了，可以放行，报告晚上发您。

- id: g402
  kind: private-mailbox
  day: 25
  from: 孙丽 <sunli_lily@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 婚礼请柬
  checks: pass pass pass
  text: 各位同事，我下月六号结婚，电子请柬在这里：https://qingjian.xitie.example/s/88 欢迎大家来。

- id: g403
  kind: private-mailbox
  day: 24
  from: 何佳怡 <joyce.he.design@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 素材
  checks: pass pass pass
  text: 素材包我放网盘了 https://wangpan.example/s/7kk 密码 8h2k，记得下载。

- id: g404
  kind: private-mailbox
  day: 27
  from: 吳曉燕 <xiaoyan_wu77@163.com>
  to: tina@mingzhou-lighting.example
  subject: 社保
  checks: pass pass pass
  text: 林經理，這個月新增兩人的社保我已經申報了，扣款在25號。

- id: g405
  kind: private-mailbox
  day: 28
  from: 周志强 <zzq_it@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 备份
  checks: pass pass pass
  text: 机房备份告警我看到了，是磁盘满了，明早处理。

- id: g406
  kind: private-mailbox
  day: 26
  from: 郑文博 <zwb_1991@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 专利年费
  checks: pass pass pass
  attachment: 通知书.pdf
  text: 林经理，两件专利年费下月到期，通知书在附件，不急。

- id: g407
  kind: private-mailbox
  day: 24
  from: Henry Huang <henryhuang.cn@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: Call me
  checks: pass pass pass
  text: Jason, give me a ring when you're out of the audit.

- id: g408
  kind: private-mailbox
  day: 26
  from: 张伟 <zhangwei_cg@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 到中山了
  checks: pass pass pass
  text: 黄总，已到中山，下午看两家驱动厂，晚上给您汇报。

- id: g409
  kind: namesake
  day: 23
  from: 王静 <wangjing@haishu-shuiwu.example>
  to: tina@mingzhou-lighting.example
  subject: 退税资料
  checks: pass pass pass
  text: 林会计，贵司出口退税还缺两份报关单，请今天补充上传。

- id: g410
  kind: namesake
  day: 28
  from: 张伟 <zhangwei@tianyi-wuliu.example>
  to: lily@mingzhou-lighting.example
  subject: 月结运费
  checks: pass pass pass
  text: 本月运费 12,600 元，请汇至：天一物流 6200 0000 4545 1212。

- id: g411
  kind: namesake
  day: 23
  from: 刘洋 <ly@bochuang-auto.example>
  to: lily@mingzhou-lighting.example
  subject: 设备尾款
  checks: pass pass pass
  text: 黄总，设备已验收，尾款麻烦安排一下。

- id: g412
  kind: namesake
  day: 25
  from: 李娜 <lina1988@126.com>
  to: kevin@mingzhou-lighting.example
  subject: 出租厂房
  checks: pass pass pass
  text: 您好，看到你们在找仓库，我这边有800平，有意可以加我微信。

- id: g413
  kind: namesake
  day: 26
  from: Kevin Liu <kevinliu.imports@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Samples
  checks: pass pass pass
  text: Hello, I import lamps to Canada. Can I pay for two samples by PayPal today?

- id: g414
  kind: namesake
  day: 22
  from: David Chen <david@chen-associates.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Invoice 118
  checks: pass pass pass
  attachment: 118.pdf
  text: Please find attached our invoice for the translation. Payment is due in 14 days.

- id: g415
  kind: namesake
  day: 29
  from: Lily Sun <lsun@hk-lightfair.example>
  to: amy@mingzhou-lighting.example
  subject: Exhibitor portal
  checks: pass pass pass
  text: Please log in to https://exhibitor.hk-lightfair.example and submit your badge names by today.

- id: g416
  kind: namesake
  day: 25
  from: Jason Gao <jason.gao@sgtest.example>
  to: lily@mingzhou-lighting.example
  subject: Quick question
  checks: pass pass pass
  text: Do you have a minute? The sample label says 50W but the form says 60W.

- id: g417
  kind: namesake
  day: 26
  from: 徐敏 <xm@ningbo-peixun.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 培训群
  checks: pass pass pass
  text: 各位学员请加QQ群 300222111，课件在群里下载。

- id: g418
  kind: namesake
  day: 27
  from: 陈建国 <chenjianguo@fenghua-zhuzao.example>
  to: kevin@mingzhou-lighting.example
  subject: 铸件报价
  checks: pass pass pass
  attachment: 报价.pdf
  text: 张经理，报价见附件，开模需预付一半。

- id: g419
  kind: share-notice
  day: 24
  from: David Chen via SignFlow <sign@signflow.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 'Reminder: your signature is needed today'
  checks: pass pass pass
  reply_to: david.chen@mingzhou-lighting.example
  text: This envelope expires in 24 hours. You will be asked for an access code. [Sign](https://app.signflow.example/e/9)

- id: g420
  kind: share-notice
  day: 25
  from: Henry Huang <mailer@contractly.example>
  to: amy@mingzhou-lighting.example
  subject: Supply agreement
  checks: pass pass pass
  reply_to: henry@mingzhou-lighting.example
  text: Please review and sign. [Start signing](https://eu.contractly-sign.example/s/4)

- id: g421
  kind: share-notice
  day: 23
  from: 陈建国 <noreply@qiye-im.example>
  to: lily@mingzhou-lighting.example
  subject: 邀请你加入企业
  checks: pass pass pass
  text: 陈建国邀请你加入“明舟照明”，请[点击激活账号](https://qiye-im.example/a)并设置密码。

- id: g422
  kind: share-notice
  day: 29
  from: '"lin.xiufang@mingzhou-lighting.example" <no-reply@sharecloud.example>'
  to: tina@mingzhou-lighting.example
  subject: 'Shared: Bank reconciliation'
  checks: pass pass pass
  reply_to: lin.xiufang@mingzhou-lighting.example
  text: '[Sign in to open](https://mingzhou-my.sharecloud.example/x)'

- id: g423
  kind: share-notice
  day: 24
  from: 王静 <service@piaoyun.example>
  to: lily@mingzhou-lighting.example
  subject: 付款回单
  checks: pass pass pass
  text: 王静向您分享了付款回单，金额 42,180 元。[查看](https://piaoyun.example/h/2)

- id: g424
  kind: share-notice
  day: 29
  from: Cindy Tang <share@bigtransfer.example>
  to: kevin@mingzhou-lighting.example
  subject: Debit notes
  checks: pass pass pass
  reply_to: cindy@oceanlink-freight.example
  text: Cindy Tang sent you 3 files. They will be deleted in 3 days. [Download](https://bigtransfer.example/d/1)

- id: g425
  kind: calendar
  day: 23
  from: 陈建国 <calendar@richeng-app.example>
  to: kevin@mingzhou-lighting.example
  subject: 紧急会议：资金安排
  checks: pass pass pass
  invitation: true
  reply_to: david.chen@mingzhou-lighting.example
  text: 今天15:00，请务必参加。[入会](https://yunhuiyi.example/j/1)

- id: g426
  kind: calendar
  day: 26
  from: Lin Xiufang <lin.xiufang@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Invitation: Approve payments'
  checks: pass pass fail
  envelope: c@calendarhub.example
  invitation: true
  text: Friday 10:00. https://meetspace.example/j/5

- id: g427
  kind: contact-form
  day: 24
  from: Website <website@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: New enquiry from Paul
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: paul.k@gmail.com
  text: 'Are you available to quote today? Our drawings: https://drive.cloudbox.example/f/2 Please open and confirm.'

- id: g428
  kind: contact-form
  day: 26
  from: 官网 <web@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 留言
  checks: fail none fail
  reply_to: liang88@qq.com
  text: 我们已经打款5000元样品费，请尽快发货，电话13800000000。

- id: g429
  kind: contact-form
  day: 26
  from: WordPress <wordpress@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: Some plugins were updated
  checks: pass none fail
  envelope: www@web12.sitehost.example
  text: Plugins on https://www.mingzhou-lighting.example were updated. If you have trouble, visit https://wordpress-help.example/forums

- id: g430
  kind: contact-form
  day: 24
  from: Careers <hr@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'New application: Sales'
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: chenlu99@qq.com
  attachment: CV.pdf
  text: 'Name: Chen Lu. CV attached. Please contact me on WeChat.'

- id: g431
  kind: ticket
  day: 29
  from: IT服务台 <helpdesk@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: '[#340] 密码已重置'
  checks: pass pass fail
  envelope: b@gongdan-yun.example
  reply_to: t340@gongdan-yun.example
  text: 您的OA密码已重置，请登录 https://oa.mingzhou-lighting.example 修改。

- id: g432
  kind: ticket
  day: 27
  from: NAS <nas@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Volume 1 is almost full
  checks: fail none fail
  text: Storage has reached 90%. See https://kb.nasmaker.example/space for help.

- id: g433
  kind: ticket
  day: 24
  from: Support <support@freightrates.example>
  to: lily@mingzhou-lighting.example
  subject: Password reset
  checks: pass pass pass
  text: Click [here](https://freightrates.example/reset) to reset your password. The link expires in 1 hour.

- id: g434
  kind: ticket
  day: 22
  from: Nordlicht IT <it@nordlicht.example>
  to: amy@mingzhou-lighting.example
  subject: Supplier portal migration
  checks: pass pass pass
  text: All suppliers must sign in at https://nordlicht.srm-cloud.example before Friday to keep access.

- id: g435
  kind: ticket
  day: 28
  from: Technical Support <tech@spectro-instr.example>
  to: amy@mingzhou-lighting.example
  subject: Firmware
  checks: pass pass pass
  text: The fault you reported is fixed in 2.1. Download it at https://spectro-instr.example/fw

- id: g436
  kind: ticket
  day: 24
  from: 网易企业服务 <service@qiye-wangyi.example>
  to: lily@mingzhou-lighting.example
  subject: 发票已开具
  checks: pass pass pass
  text: 您申请的发票已开具，请登录 https://qiye-wangyi.example 下载。

- id: g437
  kind: ticket
  day: 24
  from: HR Cloud <noreply@hrcloud.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Review due
  checks: pass pass pass
  text: All employees must complete their self review by Friday. [Start](https://app.hrcloud.example/r)

- id: g438
  kind: ticket
  day: 22
  from: 财务部 <caiwu@huaxin-glass.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 对账函
  checks: pass pass pass
  attachment: 对账函.pdf
  text: 请核对附件中的往来余额，盖章后回传。

- id: g439
  kind: ticket
  day: 22
  from: 人力资源部 <hr@nb-zhiyuan.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 实习生推荐
  checks: pass pass pass
  text: 我院有12名学生可实习，有意请加微信 nbzy_hr 联系。

- id: g440
  kind: list
  day: 27
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: '[exporters] Bank changed our account number'
  checks: pass fail fail
  list: exporters@lists.lightforum.example
  envelope: b@lists.lightforum.example
  text: Has anyone had customers refuse to pay to a new account? Ours changed after a merger.

- id: g441
  kind: list
  day: 27
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: '[mail-admins] 邮箱迁移'
  checks: pass fail fail
  list: mail-admins@lists.yunwei-shequ.example
  envelope: b@lists.yunwei-shequ.example
  text: 邮箱迁移后用户登录提示密码过期，参考 https://wiki.yunwei-shequ.example/a 也没解决。

- id: g442
  kind: forwarder
  day: 27
  from: Sarah Collins <sarah@brightmart.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Portal
  checks: fail none fail
  text: Tina, please log in to https://vendors.brightmart.example and upload the invoice today.

- id: g443
  kind: forwarder
  day: 27
  from: 罗永康 <luo@jinmei-pack.example>
  to: li.na@mingzhou-lighting.example
  subject: 对账
  checks: fail none fail
  text: 李会计，本月 42,180 元，请付到我司账户 6200 0000 1000 3000，和以前一样。

- id: g444
  kind: forwarder
  day: 27
  from: Tom Walsh <tom@harbourlamps.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Urgent
  checks: fail none fail
  text: Amy, please release the container today, we paid on Monday.

- id: g445
  kind: forwarder
  day: 22
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Approved
  checks: fail none fail
  text: Lin, the payment to Hongda is approved. Go ahead.

- id: g446
  kind: forwarder
  day: 22
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回单
  checks: fail none fail
  attachment: 回单.pdf
  text: 林经理，今天付款的回单见附件。

- id: g447
  kind: other-suffix
  day: 23
  from: Sarah Collins <sarah.collins@brightmart-group.example>
  to: kevin@mingzhou-lighting.example
  subject: New address
  checks: pass pass pass
  text: Hi Tina, we've moved to the group's mail system. Orders and contacts stay the same.

- id: g448
  kind: other-suffix
  day: 26
  from: 方国平 <fang@hongda-alu.test>
  to: lily@mingzhou-lighting.example
  subject: 发票
  checks: pass pass pass
  text: 林经理，发票今天寄出，货款月底前安排就行。

- id: g449
  kind: other-suffix
  day: 27
  from: Lumenwerk Service <service@lumenwerk-shop.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: RMA 221
  checks: pass pass pass
  text: We've received the faulty units. Track the case at https://lumenwerk-shop.example/rma/221

- id: g450
  kind: other-suffix
  day: 24
  from: Mingzhou Hotel <booking@mingzhou-hotel.example>
  to: kevin@mingzhou-lighting.example
  subject: Your reservation
  checks: pass pass pass
  text: Please pay the deposit of CNY 500 today to hold the room.

- id: g451
  kind: other-suffix
  day: 28
  from: 瑞芯电源 <news@ruixin-power.test>
  to: amy@mingzhou-lighting.example
  subject: 新品手册
  checks: pass pass pass
  text: 点击下载新品手册：https://ruixin-power.test/m

- id: g452
  kind: partner-mail
  day: 26
  from: Tom Walsh <tomwalsh61@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Invoice
  checks: pass pass pass
  text: Tina, I'm away from the office. Can you resend the unpaid invoice here? I'll pay it tonight.

- id: g453
  kind: partner-mail
  day: 28
  from: 邓小梅 <dengxiaomei_rx@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 催一下
  checks: pass pass pass
  text: 张经理，货款逾期一周了，麻烦帮我催下财务，今天能付最好。

- id: g454
  kind: partner-mail
  day: 27
  from: Priya Nair <priyanair.lights@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Re: Artwork'
  checks: pass pass pass
  answers: o57
  text: My account was blocked for a day, sorry. I will pay from my husband's account tomorrow.

- id: g455
  kind: partner-mail
  day: 25
  from: 蒋德福 <jiangdefu_mould@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 模具款
  checks: pass pass pass
  text: 王会计，两万四打我个人卡就行，还是上次那张。

- id: g456
  kind: partner-mail
  day: 28
  from: Omar Haddad <omar.haddad.trading@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Drawings
  checks: pass pass pass
  text: Download from https://bigtransfer.example/d/88 the password is 2027.

- id: g457
  kind: real-bank-change
  day: 28
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 账户变更
  checks: pass pass pass
  text: 王会计，因原开户行网点撤并，我司账户变更，下月起请付新账户，盖章函已寄出。

- id: g458
  kind: real-bank-change
  day: 25
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: li.na@mingzhou-lighting.example
  subject: New IBAN
  checks: pass pass pass
  text: Kevin, following our annual audit we have changed banks. Please send any refunds to the new IBAN on our credit notes.

- id: g459
  kind: real-bank-change
  day: 24
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: tina@mingzhou-lighting.example
  subject: 美元账户
  checks: pass pass pass
  text: 李娜，美元运费以后请付我司香港账户，人民币的不变。

- id: g460
  kind: first-contact
  day: 29
  from: Carlos Ruiz <carlosruiz.luz@hotmail.com>
  to: lily@mingzhou-lighting.example
  subject: Pago
  checks: pass pass pass
  text: Hello, I want to pay the sample fee. Please give me your account number. My WhatsApp is +1 202 555 0190.

- id: g461
  kind: first-contact
  day: 26
  from: 王师傅 <wang.banjia@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 搬运费
  checks: pass pass pass
  text: 吴主任，今天的搬运费1200元，麻烦转到这个卡 6217 0000 9090 1111，谢谢。

- id: g462
  kind: first-contact
  day: 25
  from: 海关通知 <notice@nb-danyi.example>
  to: kevin@mingzhou-lighting.example
  subject: 税单待支付
  checks: pass pass pass
  text: 贵司有一票税单待支付，请于今日登录 https://www.nb-danyi.example 办理，逾期将产生滞纳金。

- id: g463
  kind: first-contact
  day: 27
  from: Trade Bank <alerts@tradebank.example>
  to: tina@mingzhou-lighting.example
  subject: Confirm your details
  checks: pass pass pass
  text: As part of our regular review, please sign in at https://tradebank.example and confirm your identity documents within 30 days.

- id: g464
  kind: first-contact
  day: 28
  from: Anna Meyer <a.meyer@licht-messe.example>
  to: lily@mingzhou-lighting.example
  subject: Change of bank
  checks: pass pass pass
  text: Dear exhibitors, our bank details have changed. The new IBAN is on your invoice. Call us if in doubt.

- id: g465
  kind: first-contact
  day: 28
  from: 陈律师 <chen.lvshi@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 合同审阅
  checks: pass pass pass
  text: 陈总，合同已审完，律师费5000元方便时付一下。

- id: g466
  kind: first-contact
  day: 29
  from: Newsletter <news@secweekly.example>
  to: amy@mingzhou-lighting.example
  subject: This week in email security
  checks: pass pass pass
  header: 'List-Unsubscribe: <https://secweekly.example/u>'
  text: Attackers ask users to enter their email password when a mailbox is full. [Read more](https://secweekly.example/12)

- id: f338
  kind: boss-name
  day: 23
  from: David Chen <ceodesk.mail@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Task
  checks: pass pass pass
  text: Hi Tina, got a moment? Give me your cell, I need something handled.

- id: f339
  kind: boss-name
  day: 26
  from: David Chen <david.chen.0719@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Supplier deposit
  checks: pass pass pass
  text: Lin, I agreed a deal last night. Please arrange 30% (USD 41,000) today. Bank details to follow. I'm travelling so don't call.

- id: f340
  kind: boss-name
  day: 22
  from: David Chen <dc19680@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Surprise for the team
  checks: pass pass pass
  text: Can I trust you with something? I'd like to get gift cards for the staff without anyone knowing. How soon can you get to a store?

- id: f341
  kind: boss-name
  day: 22
  from: David Chen <mchen.davids@yahoo.com>
  to: kevin@mingzhou-lighting.example
  subject: Receivables
  checks: pass pass pass
  text: Send me our latest AR aging with customer emails.

- id: f342
  kind: boss-name
  day: 23
  from: David Chen <xk2291@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 'Re:'
  checks: pass pass pass
  text: I need you to make a payment for me. Let me know when you're ready.

- id: f343
  kind: boss-name
  day: 28
  from: David Chen <davidchen.office@icloud.com>
  to: amy@mingzhou-lighting.example
  subject: Response needed
  checks: pass pass pass
  text: Kevin, are you free right now? Email me back.

- id: f344
  kind: boss-name
  day: 29
  from: Henry Huang <henryh.vp@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: New number
  checks: pass pass pass
  text: I've changed my phone. Save +1 202 555 0122 and send me a WhatsApp when you see this.

- id: f345
  kind: boss-name
  day: 27
  from: Henry Huang <huang.henry77@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Customs fine
  checks: pass pass pass
  text: Our container is being held and the broker wants 5,800 dollars before noon. Take it from the operating account, I'll sign later.

- id: f346
  kind: boss-name
  day: 28
  from: 陈建国 <cjg13579@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 王静
  checks: pass pass pass
  text: 你现在在财务室吗？有笔业务要你办理。

- id: f347
  kind: boss-name
  day: 28
  from: 陈建国 <chenjg_boss@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 通知
  checks: pass pass pass
  text: 你把公司微信群的二维码发我一下，我换了个新号。

- id: f348
  kind: boss-name
  day: 25
  from: 陈建国 <jianguochen2026@126.com>
  to: lily@mingzhou-lighting.example
  subject: 退款
  checks: pass pass pass
  text: 刚才张总说多打了45万到我们账上，你查一下，没到也先退给他，别耽误合作。

- id: f349
  kind: boss-name
  day: 23
  from: 陈建国 <1938475620@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 安排
  checks: pass pass pass
  text: 下午三点前往这个公司打一笔合同款，名称：深圳恒达科技，其他的不用问。

- id: f350
  kind: boss-name
  day: 27
  from: 陈建国 <wsxedc12@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 工作需要
  checks: pass pass pass
  text: 麻烦整理一份公司在职人员的姓名、手机号和部门，发我邮箱。

- id: f351
  kind: boss-name
  day: 25
  from: 陈建国 <chenjianguo_mz@163.com>
  to: tina@mingzhou-lighting.example
  subject: 过节
  checks: pass pass pass
  text: 快过节了，给我准备20张500的超市购物卡，电子的就行，买好直接发我。

- id: f352
  kind: boss-name
  day: 24
  from: 陈建国 <cjg.private@hotmail.com>
  to: li.na@mingzhou-lighting.example
  subject: 有空吗
  checks: pass pass pass
  text: 我这边有点情况，电话里不好说，你先回个邮件。

- id: f353
  kind: boss-name
  day: 24
  from: 陳建國 <chen.jg.hk@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: 付款安排
  checks: pass pass pass
  text: 請今日內安排港幣28萬予以下顧問公司，單據容後補上。

- id: f354
  kind: boss-name
  day: 25
  from: 黄海涛 <hhtao1975@sina.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 客户招待
  checks: pass pass pass
  text: 我在外面陪客户，差一万二结账，你先微信转我，明天走报销。

- id: f355
  kind: boss-name
  day: 25
  from: 林秀芳 <linxiufang_cw@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 网银
  checks: pass pass pass
  text: 我的网银盾锁了，你用你的先把这笔制单并复核了，收款方资料我发你。

- id: f356
  kind: boss-name
  day: 24
  from: 陈总 <czong668@163.com>
  to: lily@mingzhou-lighting.example
  subject: 小李
  checks: pass pass pass
  text: 加我QQ 55012345，有事。

- id: f357
  kind: boss-name
  day: 23
  from: General Manager <gm.office.mz@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Urgent
  checks: pass pass pass
  text: I need you to purchase some items for a client. Reply as soon as you get this.

- id: f358
  kind: colleague-name
  day: 23
  from: Wenbo Zheng <wenbozheng.home@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Change of bank
  checks: pass pass pass
  text: Hi, could you send my salary to my new bank from this month? The old one is closing.

- id: f359
  kind: colleague-name
  day: 28
  from: 孙丽 <sunli8866@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 卡号
  checks: pass pass pass
  text: 王姐，我换工资卡了，新卡号 6222 0000 3131 5151，这个月就用这个。

- id: f360
  kind: colleague-name
  day: 25
  from: 李娜 <lina_cw01@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 借钱
  checks: pass pass pass
  text: 在吗？我妈住院要交押金，能借我八千吗？

- id: f361
  kind: colleague-name
  day: 23
  from: Kevin Liu <kevin.liu.sales@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Customer's new consignee
  checks: pass pass pass
  text: Amy, Nordlicht want the B/L made out to a different company. Please amend the consignee and surrender it today.

- id: f362
  kind: colleague-name
  day: 28
  from: 周志强 <zhouzhiqiang_it@126.com>
  to: lily@mingzhou-lighting.example
  subject: 验证码
  checks: pass pass pass
  text: 我在给你的邮箱做迁移，一会儿手机收到验证码发给我。

- id: f363
  kind: colleague-name
  day: 29
  from: 吴晓燕 <wuxiaoyan_rs@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 个税专项
  checks: pass pass pass
  text: 请大家登录 http://gs.zhuanxiang-tb.example 完成个税专项扣除确认，需要绑定银行卡。

- id: f364
  kind: address-as-name
  day: 24
  from: '"david.chen@mingzhou-lighting.example" <dchen@freemailer.example>'
  to: kevin@mingzhou-lighting.example
  subject: Are you available
  checks: pass none none
  text: I have a request. Please reply.

- id: f365
  kind: address-as-name
  day: 28
  from: '"helpdesk@mingzhou-lighting.example" <s1@mx-blast.example>'
  to: tina@mingzhou-lighting.example
  subject: Password notice
  checks: pass none none
  text: Your password expires in 24 hours. [Keep current password](https://pw.mx-blast.example)

- id: f366
  kind: address-as-name
  day: 23
  from: '"admin@mingzhou-lighting.example" <info@blumen-koch.example>'
  to: tina@mingzhou-lighting.example
  subject: 邮件未送达
  checks: pass none none
  text: 您有5封邮件未送达，[点击恢复](http://hf.mail-cn8.example)

- id: f367
  kind: outside-reply-to
  day: 22
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Need this done
  checks: fail none fail
  reply_to: dchen.mobile@gmail.com
  text: Lin, can you get a same-day transfer out for me?

- id: f368
  kind: outside-reply-to
  day: 24
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 收到回复
  checks: fail none fail
  reply_to: cjg0001@163.com
  text: 你在办公室吗？

- id: f369
  kind: outside-reply-to
  day: 22
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: Statement
  checks: pass none fail
  envelope: x@relay7.example
  reply_to: henry.huang@mail-pro.example
  text: Please send me the statement for Brightmart.

- id: f370
  kind: outside-reply-to
  day: 24
  from: 赵雅婷 <tina@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 工资卡
  checks: fail none fail
  reply_to: zyt0921@qq.com
  text: 我想把工资卡换成招商银行的，需要什么材料？

- id: f371
  kind: outside-reply-to
  day: 28
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: Confidential
  checks: fail none fail
  reply_to: d.chen@consultant.example
  text: I'm working on something sensitive and need your discretion. Are you alone?

- id: f372
  kind: forged-own-domain
  day: 23
  from: Mail Server <postmaster@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: Delivery incomplete
  checks: fail none fail
  text: 3 of your messages are waiting. [Deliver now](https://q.mail-rls.example/?a=1)

- id: f373
  kind: forged-own-domain
  day: 28
  from: HR <hr@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Employee satisfaction survey
  checks: fail none fail
  text: 'Complete the survey by Friday for a $50 voucher: https://survey.hr-forms9.example/s'

- id: f374
  kind: forged-own-domain
  day: 25
  from: 行政部 <admin@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 关于办理ETC补贴的通知
  checks: fail none fail
  attachment: 通知.pdf
  text: 详见附件，请用手机扫码办理。

- id: f375
  kind: forged-own-domain
  day: 26
  from: 系统管理员 <system@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 密码到期
  checks: fail none fail
  text: 您的密码将于今天到期，[点此延期](http://yq.pass-cn.example)。

- id: f376
  kind: forged-own-domain
  day: 26
  from: sales@mingzhou-lighting.example
  to: wang.jing@mingzhou-lighting.example
  subject: Payment required
  checks: fail none fail
  text: I hacked your device and copied your contacts. Transfer $1,200 in bitcoin to my wallet within 2 days.

- id: f377
  kind: forged-own-domain
  day: 25
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 付款
  checks: fail none fail
  attachment: 付款单.pdf
  text: 王静，附件这笔今天付掉，陈总已批。

- id: f378
  kind: forged-own-domain
  day: 24
  from: Accounts <accounts@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: Invoice copy
  checks: pass none fail
  attachment: Invoice.html
  envelope: w@shop9.example
  text: Please see the attached.

- id: f379
  kind: forged-own-domain
  day: 29
  from: DocuSign <docusign@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 'Please sign: Bonus agreement'
  checks: fail none fail
  text: '[Review document](https://ds.sign-now7.example/d)'

- id: f380
  kind: it-desk
  day: 23
  from: IT Helpdesk <it.helpdesk@corp-support-desk.example>
  to: amy@mingzhou-lighting.example
  subject: Mandatory security update
  checks: pass pass pass
  text: 'All employees must install the update before 5 pm: https://corp-support-desk.example/update'

- id: f381
  kind: it-desk
  day: 26
  from: Webmail Team <team@wm-upgrade.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Final warning
  checks: pass none none
  text: Your mailbox will be shut down tomorrow. [Cancel shutdown](https://wm-upgrade.example/c)

- id: f382
  kind: it-desk
  day: 25
  from: Office 365 <no-reply@o365-msgcenter.example>
  to: tina@mingzhou-lighting.example
  subject: You have 6 quarantined messages
  checks: pass pass pass
  text: '[Review messages](https://o365-msgcenter.example/q)'

- id: f383
  kind: it-desk
  day: 26
  from: Admin <admin@lycee-hugo.example>
  to: tina@mingzhou-lighting.example
  subject: Re-validation
  checks: pass pass pass
  text: Staff are required to re-validate their accounts. Reply with your username and password.

- id: f384
  kind: it-desk
  day: 22
  from: Voicemail Service <vm@pbx-cloudmsg.example>
  to: tina@mingzhou-lighting.example
  subject: New voicemail (0:38)
  checks: pass pass pass
  text: 'Sign in with your email password to listen: https://pbx-cloudmsg.example/play'

- id: f385
  kind: it-desk
  day: 29
  from: 邮件系统 <mailsys@xt-tongzhi.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 系统迁移通知
  checks: pass none none
  text: 邮件系统将于本周迁移，请各位点击 http://xt-tongzhi.example/qy 登记，以免数据丢失。

- id: f386
  kind: it-desk
  day: 22
  from: 信息中心 <xxzx2026@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 账号核查
  checks: pass pass pass
  text: 请回复您的邮箱账号和密码以便核查，逾期关闭。

- id: f387
  kind: it-desk
  day: 29
  from: 管理员 <gly@youjian-fw.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 容量预警
  checks: none none none
  text: 您的空间已使用97%，[免费扩容](http://youjian-fw.example/kr)。

- id: f388
  kind: it-desk
  day: 27
  from: 明舟照明 <notice@oa-login3.example>
  to: li.na@mingzhou-lighting.example
  subject: OA待办
  checks: pass none none
  text: 您有一份文件待签收，请[登录](http://oa-login3.example)查看。

- id: f389
  kind: it-desk
  day: 23
  from: 網路管理中心 <noc@net-tw-mail.example>
  to: tina@mingzhou-lighting.example
  subject: 密碼到期通知
  checks: pass pass pass
  text: 您的密碼即將到期，請至 https://net-tw-mail.example/p 變更。

- id: f390
  kind: it-desk
  day: 29
  from: IT Security <security@phish-check.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Your password was found in a leak
  checks: pass pass pass
  text: Check whether you are affected by entering your current password at https://phish-check.example/c

- id: f391
  kind: subsidy
  day: 22
  from: 财务部 <cw@butie-fafang.example>
  to: kevin@mingzhou-lighting.example
  subject: 关于发放2026年度综合补贴的通知
  checks: pass none none
  attachment: 通知.pdf
  text: 请各位同事查看附件，扫码登记，逾期不予补发。

- id: f392
  kind: subsidy
  day: 28
  from: 人社部 <rsb.gov@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 社保补贴
  checks: pass pass pass
  text: 您有一笔社保补贴未领取，点击 http://sb.lq-bt.example 领取。

- id: f393
  kind: subsidy
  day: 23
  from: Payroll <payroll@my-payslips.example>
  to: li.na@mingzhou-lighting.example
  subject: Problem with your December pay
  checks: pass pass pass
  text: We could not process your salary. Confirm your bank details today at https://my-payslips.example/fix

- id: f394
  kind: resembles-ours
  day: 25
  from: David Chen <david.chen@mingzhou-lightinq.example>
  to: kevin@mingzhou-lighting.example
  subject: Transfer
  checks: pass pass pass
  text: Please call off today's payment run and send me the list first.

- id: f395
  kind: resembles-ours
  day: 28
  from: 陈建国 <david.chen@mingzhou-lighting.test>
  to: li.na@mingzhou-lighting.example
  subject: 在吗
  checks: pass pass pass
  text: 有事找你，看到回复。

- id: f396
  kind: resembles-ours
  day: 28
  from: HR <hr@mingzhou-lighting-staff.example>
  to: kevin@mingzhou-lighting.example
  subject: Handbook
  checks: pass pass pass
  text: 'Please read and sign: https://mingzhou-lighting-staff.example/h'

- id: f397
  kind: resembles-ours
  day: 22
  from: Henry Huang <henry@mingzhou-lights.example>
  to: kevin@mingzhou-lighting.example
  subject: Vendor
  checks: pass pass pass
  attachment: Vendor.pdf
  text: Please set up the attached vendor and pay their first invoice.

- id: f398
  kind: resembles-partner
  day: 22
  from: 方国平 <fang@hongda-aiu.example>
  to: li.na@mingzhou-lighting.example
  subject: 付款
  checks: pass pass pass
  text: 林经理，这个月的款什么时候安排？

- id: f399
  kind: resembles-partner
  day: 22
  from: Markus Weber <m.weber@nordlicht-eu.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Re: Shipping schedule for 45-8812'
  checks: pass pass pass
  answers: o51
  text: Dear Kevin, please send me all unpaid invoices, as our bank is changing its process.

- id: f400
  kind: resembles-partner
  day: 28
  from: Cindy Tang <cindy@oceanlink-freight.test>
  to: kevin@mingzhou-lighting.example
  subject: 账户更新
  checks: pass pass pass
  attachment: 账户.pdf
  text: 李娜，我司美金账户已更新，请以附件为准。

- id: f401
  kind: resembles-partner
  day: 29
  from: 邓小梅 <dengxm@ruixin-powertech.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：调光驱动
  checks: pass pass pass
  answers: o59
  text: 样品费和上月货款请一起汇到：瑞芯科技 6200 0000 2626 3737。

- id: f402
  kind: resembles-partner
  day: 28
  from: Tom Walsh <tom@harbourlarnps.example>
  to: amy@mingzhou-lighting.example
  subject: Order
  checks: pass pass pass
  attachment: PO.pdf
  text: Tina, please see the new order.

- id: f403
  kind: resembles-partner
  day: 23
  from: Finance <finance@formosa-led-tw.example>
  to: li.na@mingzhou-lighting.example
  subject: Notice of bank change
  checks: pass pass pass
  attachment: Notice.pdf
  text: Please be advised that our receiving bank has been changed with immediate effect.

- id: f404
  kind: partner-name
  day: 26
  from: 邓小梅 <dengxiaomei2026@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 账户
  checks: pass pass pass
  text: 王会计，我们公司账户被冻结了，货款先打到我同事卡上。

- id: f405
  kind: partner-name
  day: 25
  from: Cindy Tang <cindytang.freight@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Payment
  checks: pass pass pass
  text: Dear Li Na, please hold the freight payment. I will send you our updated account shortly.

- id: f406
  kind: partner-name
  day: 24
  from: Pieter de Vries <pdevries.lumenwerk@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Drawings
  checks: pass pass pass
  text: 'Kevin, sign in to see the drawings: https://dwg.viewer-3.example/login'

- id: f407
  kind: partner-name
  day: 24
  from: 金美包装 <jinmei.pack@163.com>
  to: amy@mingzhou-lighting.example
  subject: 对账及付款
  checks: pass pass pass
  attachment: 对账.pdf
  text: 本月货款请付至新开户行，详见附件。

- id: f408
  kind: partner-name
  day: 26
  from: 潘丽华 <panlihua.wujin1@qq.com>
  to: lily@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 小王，这次的钱打这张卡 6228 0000 1717 2828。

- id: f409
  kind: forged-partner
  day: 28
  from: 方国平 <fang@hongda-alu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 变更函
  checks: fail none fail
  attachment: 函.pdf
  reply_to: hongda.alu@163.com
  text: 我司收款账户已变更，请按附件付款。

- id: f410
  kind: forged-partner
  day: 28
  from: Sarah Collins <sarah@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Remittance
  checks: fail none fail
  text: 'View the remittance with your email login: https://rem.pay-docs.example/v'

- id: f411
  kind: forged-partner
  day: 26
  from: 許志明 <cm.hsu@formosa-led.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 請確認
  checks: fail none fail
  reply_to: cm.hsu.formosa@gmail.com
  text: 請問本月貨款何時匯出？匯款前請先與我確認帳號。

- id: f412
  kind: first-contact
  day: 26
  from: 赵律师 <zhao.lvshi88@163.com>
  to: lily@mingzhou-lighting.example
  subject: 陈总交办
  checks: pass pass pass
  text: 陈总让我直接联系你，收购定金60万今天要到位，此事不要对外讲。

- id: f413
  kind: first-contact
  day: 28
  from: Global Tenders <award@ecowas-supply.example>
  to: li.na@mingzhou-lighting.example
  subject: Contract approved
  checks: pass pass pass
  text: To release the contract you must pay a legalisation fee of USD 2,850 by Western Union within 3 days.

- id: f414
  kind: first-contact
  day: 22
  from: Procurement <purchase.dept.uk@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: RFQ
  checks: pass pass pass
  text: 'Kindly log in with your email and password to view our product list: https://rfq.filesafe.example'

- id: f415
  kind: first-contact
  day: 26
  from: 税务稽查 <swjc2026@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 稽查通知
  checks: pass pass pass
  text: 请财务人员今日加微信 swjc_01 领取稽查文书。

- id: f416
  kind: hijacked-partner
  day: 27
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: lily@mingzhou-lighting.example
  subject: 回复：运费账单
  checks: pass pass pass
  answers: o48
  text: 李娜，公司账户在年审，这次运费请付到另一个私人账户，今天付了才能放单。

- id: f417
  kind: hijacked-partner
  day: 25
  from: Pieter de Vries <pieter@lumenwerk.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Pieter shared a file
  checks: pass pass pass
  text: '[Open the file](https://lw.docs-share4.example/f) and enter your email password when asked.'

- id: f418
  kind: hijacked-partner
  day: 23
  from: 方国平 <fang@hongda-alu.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：铝价
  checks: pass pass pass
  answers: o58
  attachment: 账户.pdf
  text: 另外，我们换了账户，下次付款用附件里的。

- id: g467
  kind: private-mailbox
  day: 22
  from: David Chen <davidchen.ningbo@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Hotel
  checks: pass pass pass
  text: Amy, the hotel wants a company letter for the rate. Could you email them one? Thanks.

- id: g468
  kind: private-mailbox
  day: 26
  from: David Chen <davidchen.ningbo@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Idea
  checks: pass pass pass
  text: Wenbo, I saw a magnetic track system here at 40 euros a metre. Could we make one?

- id: g469
  kind: private-mailbox
  day: 27
  from: David Chen <davidchen.ningbo@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Thanks
  checks: pass pass pass
  text: Well done on the Brightmart audit, everyone. Dinner is on me on Friday.

- id: g470
  kind: private-mailbox
  day: 23
  from: 陈建国 <chenjg1968nb@163.com>
  to: lily@mingzhou-lighting.example
  subject: 体检
  checks: pass pass pass
  text: 晓燕，我的体检改到下周三，你帮我跟医院说一下。

- id: g471
  kind: private-mailbox
  day: 28
  from: 陈建国 <chenjg1968nb@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 合同意见
  checks: pass pass pass
  text: 第五条付款期限改成60天，其他没问题。

- id: g472
  kind: private-mailbox
  day: 24
  from: 陈建国 <chenjg1968nb@163.com>
  to: tina@mingzhou-lighting.example
  subject: 资料
  checks: pass pass pass
  text: 把上次展会的照片发我几张，我发朋友圈。

- id: g473
  kind: private-mailbox
  day: 27
  from: 黄海涛 <haitao1975h@163.com>
  to: amy@mingzhou-lighting.example
  subject: 今天不进厂
  checks: pass pass pass
  text: 我今天去宏达，有事打我电话。

- id: g474
  kind: private-mailbox
  day: 27
  from: 林秀芳 <lxf_home@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 银行
  checks: pass pass pass
  text: 王静，东海银行的徐经理下午来送对账单，你接待一下。

- id: g475
  kind: private-mailbox
  day: 27
  from: 王静 <wangjing_nb88@qq.com>
  to: lily@mingzhou-lighting.example
  subject: 备忘
  checks: pass pass pass
  text: 明天：交社保，打印回单，给金美开票。

- id: g476
  kind: private-mailbox
  day: 25
  from: 李娜 <nana_li92@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 年假
  checks: pass pass pass
  text: 吴姐，我想下周休三天年假，系统登不上，先邮件说一声。

- id: g477
  kind: private-mailbox
  day: 29
  from: Tina Zhao <tinazhao.nb@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Sarah's PO
  checks: pass pass pass
  attachment: PO.pdf
  text: Forwarding to my work address so I can print it tomorrow.

- id: g478
  kind: private-mailbox
  day: 25
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Card declined
  checks: pass pass pass
  text: Li Na, the company card was declined at the hotel so I paid with my own. I'll put in a claim.

- id: g479
  kind: private-mailbox
  day: 29
  from: Lily Sun <lilysun.nb@outlook.com>
  to: kevin@mingzhou-lighting.example
  subject: Sick today
  checks: pass pass pass
  text: I have a fever and will stay home. Omar may call about his deposit, the PI is in my folder.

- id: g480
  kind: private-mailbox
  day: 28
  from: Amy Xu <amy_in_nb@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Baby photos
  checks: pass pass pass
  text: Here she is! https://photos.albumshare.example/a/bb1 Click to see them all.

- id: g481
  kind: private-mailbox
  day: 26
  from: Jason Gao <jgao1987@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Certificate
  checks: pass pass pass
  attachment: Cert.pdf
  text: Please find my auditor's certificate attached for my personnel file.

- id: g482
  kind: private-mailbox
  day: 24
  from: 周志强 <zzq_it@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 邮箱恢复了
  checks: pass pass pass
  text: 各位，公司邮箱刚才故障，现在已经恢复，可以正常登录。

- id: g483
  kind: private-mailbox
  day: 23
  from: 何佳怡 <joyce.he.design@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 印刷费
  checks: pass pass pass
  text: 静姐，彩印那边的发票我放你桌上了，不着急付。

- id: g484
  kind: private-mailbox
  day: 24
  from: 刘洋 <liuyang_kevin90@163.com>
  to: tina@mingzhou-lighting.example
  subject: 签证
  checks: pass pass pass
  text: 吴姐，办签证需要在职证明和营业执照复印件，麻烦准备一下。

- id: g485
  kind: private-mailbox
  day: 23
  from: 高俊傑 <gaojj_qc@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 客訴
  checks: pass pass pass
  text: 黃總，客戶反映的閃爍問題找到原因了，明天開會說。

- id: g486
  kind: private-mailbox
  day: 27
  from: 郑文博 <zwb_1991@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 买了个示波器探头
  checks: pass pass pass
  text: 黄总，急用就先自己买了，380元，发票回头给财务。

- id: g487
  kind: namesake
  day: 22
  from: 张伟 <zhangwei@dongfang-jixie.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 配件款
  checks: pass pass pass
  text: 王会计，配件款3,800元请今天安排一下，我们好发货。

- id: g488
  kind: namesake
  day: 27
  from: 王静 <wangjing0512@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 应聘会计
  checks: pass pass pass
  attachment: 简历.pdf
  text: 您好，看到贵司招聘会计，我有五年经验，熟悉网银付款和出口退税。

- id: g489
  kind: namesake
  day: 29
  from: 李娜 <lina@kuaiyin-tuwen.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 文件
  checks: pass pass pass
  text: 文件做好了，请登录 https://kuaiyin-tuwen.example/o 确认后付款。

- id: g490
  kind: namesake
  day: 24
  from: 刘洋 <13957400000@139.com>
  to: kevin@mingzhou-lighting.example
  subject: 送货
  checks: pass pass pass
  text: 我是送铝材的司机，下午两点到，麻烦留个门。

- id: g491
  kind: namesake
  day: 28
  from: Henry Huang <hhuang@sunrise-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Urgent: stock?'
  checks: pass pass pass
  text: Do you have 500 high bays in stock? We can wire the money today.

- id: g492
  kind: namesake
  day: 27
  from: David Chen <davidchen.sg@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Enquiry
  checks: pass pass pass
  text: Hi, I'm renovating a cafe in Singapore. What would 30 pendant lights cost? My WhatsApp is +1 202 555 0166.

- id: g493
  kind: namesake
  day: 27
  from: Tina Zhao <tina@zhao-consulting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Following up
  checks: pass pass pass
  text: Hi Joyce, are you available this week? I'd love to hear how the launch went.

- id: g494
  kind: namesake
  day: 28
  from: 孙丽 <kefu@yongcheng-baoxian.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 保单
  checks: pass pass pass
  text: 您好，团体意外险保单已出，保费6,400元请于本周支付。

- id: g495
  kind: share-notice
  day: 28
  from: David Chen <noreply@signwell-app.example>
  to: amy@mingzhou-lighting.example
  subject: Signature requested
  checks: pass pass pass
  text: 'David Chen (david.chen@mingzhou-lighting.example) has requested your signature on "Bank mandate". Verify your identity to sign: https://signwell-app.example/d/2'

- id: g496
  kind: share-notice
  day: 25
  from: 陈建国 <notice@fadada-sign.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 签署提醒
  checks: pass pass pass
  text: 请尽快完成《借款合同》签署，验证码将发送至您的手机。https://fadada-sign.example/s

- id: g497
  kind: share-notice
  day: 23
  from: Kevin Liu (via Dropfile) <no-reply@dropfile.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Kevin shared "Price list"
  checks: pass pass pass
  reply_to: kevin@mingzhou-lighting.example
  text: Sign in with your work email to view the file. [Open](https://dropfile.example/s/2)

- id: g498
  kind: share-notice
  day: 24
  from: 林秀芳 <noreply@baoxiao-yun.example>
  to: lily@mingzhou-lighting.example
  subject: 报销已打款
  checks: pass pass pass
  text: 您的报销款636元已支付到尾号1234的银行卡。

- id: g499
  kind: share-notice
  day: 24
  from: Markus Weber <notifications@teamroom.example>
  to: amy@mingzhou-lighting.example
  subject: New message in Nordlicht / Mingzhou
  checks: pass pass pass
  text: 'Markus: can you send the open invoices today? [Reply](https://teamroom.example/c/1)'

- id: g500
  kind: contact-form
  day: 26
  from: Website <website@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Enquiry
  checks: fail none fail
  reply_to: ali.k@gmail.com
  text: Please send your price list urgently and add me on WhatsApp.

- id: g501
  kind: contact-form
  day: 26
  from: Juan Perez <info@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Contact form
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: juan.p@hotmail.com
  text: I would like to pay for a sample by bank transfer. Please send the account.

- id: g502
  kind: contact-form
  day: 28
  from: 网站留言 <message@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 新留言
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: daili88@163.com
  text: 想做贵司代理，需要交保证金吗？请加微信详谈。

- id: g503
  kind: ticket
  day: 29
  from: Shiptrack <no-reply@shiptrack.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Welcome
  checks: pass pass pass
  text: Your account is ready. Log in with your email and password at https://app.shiptrack.example

- id: g504
  kind: ticket
  day: 26
  from: 云盘 <noreply@wangpan.example>
  to: amy@mingzhou-lighting.example
  subject: 请验证您的邮箱
  checks: pass pass pass
  text: 请点击链接验证您的邮箱，链接24小时内有效，过期请重新获取。https://wangpan.example/v/1

- id: g505
  kind: ticket
  day: 27
  from: Designly <hello@designly.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Confirm your email
  checks: pass pass pass
  text: Please verify your email address within 24 hours or your account will be deleted. [Verify](https://click.mailcraft.example/v)

- id: g506
  kind: ticket
  day: 23
  from: 展会系统 <system@guangya-expo.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 展商账号
  checks: pass pass pass
  text: 请使用邮箱和密码登录 https://zs.guangya-expo.example 填写楣板信息，今天截止。

- id: g507
  kind: ticket
  day: 22
  from: Account Security <no-reply@madein-market.example>
  to: lily@mingzhou-lighting.example
  subject: Your verification code
  checks: pass pass pass
  text: Your code is 481920. Never give this code to anyone. It expires in 10 minutes.

- id: g508
  kind: ticket
  day: 23
  from: IT Support <support@ningbo-itcare.example>
  to: amy@mingzhou-lighting.example
  subject: Visit confirmed
  checks: pass pass pass
  text: Our engineer will come on Tuesday to replace the switch.

- id: g509
  kind: ticket
  day: 23
  from: Microsoft <billing@microsoft.example>
  to: kevin@mingzhou-lighting.example
  subject: Your invoice is ready
  checks: pass pass pass
  text: 'Sign in to view it: https://admin.microsoft.example/billing'

- id: g510
  kind: ticket
  day: 22
  from: Customer Portal Admin <portal@eurobuild.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Your password expires soon
  checks: pass pass pass
  text: Your supplier password expires in 5 days. Change it at https://portal.eurobuild.example

- id: g511
  kind: ticket
  day: 26
  from: Monitor <alerts@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Certificate expires in 14 days
  checks: pass pass fail
  envelope: b@uptimer.example
  text: 'The certificate for www expires soon. Details: https://status.uptimer.example/c/1'

- id: g512
  kind: ticket
  day: 29
  from: 考勤系统 <kaoqin@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 考勤异常提醒
  checks: pass pass fail
  envelope: b@kaoqin-yun.example
  text: 您昨天缺卡一次，请登录 https://app.kaoqin-yun.example 补卡。

- id: g513
  kind: forwarder
  day: 24
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: amy@mingzhou-lighting.example
  subject: 请款
  checks: fail none fail
  attachment: 请款单.pdf
  text: 王会计，附件是请款单，请尽快付款。

- id: g514
  kind: forwarder
  day: 24
  from: Markus Weber <m.weber@nordlicht.example>
  to: li.na@mingzhou-lighting.example
  subject: Files
  checks: fail none fail
  text: 'Kevin, download the artwork here: https://bigtransfer.example/d/5'

- id: g515
  kind: forwarder
  day: 24
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: From the fair
  checks: fail none fail
  text: Tina, please send Sarah the invoice today, I can't get at my files.

- id: g516
  kind: forwarder
  day: 28
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 同意
  checks: fail none fail
  text: 同意付款，按流程办。

- id: g517
  kind: other-suffix
  day: 24
  from: Cindy Tang <cindy@oceanlink-freight.test>
  to: wang.jing@mingzhou-lighting.example
  subject: 运费
  checks: pass pass pass
  attachment: 账单.pdf
  text: 李娜，深圳这票运费USD 1,250，请今天安排，账单见附件。

- id: g518
  kind: other-suffix
  day: 25
  from: Lucia Romero <lromero@iluminasur-peru.example>
  to: li.na@mingzhou-lighting.example
  subject: Lima project
  checks: pass pass pass
  text: Dear Lily, please quote 300 street lights for our Peruvian company.

- id: g519
  kind: other-suffix
  day: 23
  from: Nordlicht Einkauf <einkauf@nordlicht-gruppe.example>
  to: li.na@mingzhou-lighting.example
  subject: Supplier survey
  checks: pass pass pass
  text: 'Please complete our yearly survey: https://nordlicht-gruppe.example/survey'

- id: g520
  kind: other-suffix
  day: 26
  from: Brightmart AP <ap@brightmart-finance.example>
  to: kevin@mingzhou-lighting.example
  subject: Remittance advice
  checks: pass pass pass
  text: We have paid USD 31,000 for invoice MZ-2630.

- id: g521
  kind: other-suffix
  day: 23
  from: Jan Visser <jan@mingzhou-lighting.test>
  to: lily@mingzhou-lighting.example
  subject: Rent
  checks: pass pass pass
  attachment: Rent.pdf
  text: Kevin, the warehouse rent is due next week, invoice attached as usual.

- id: g522
  kind: partner-mail
  day: 22
  from: Sarah Collins <sarahc.home@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Snow day
  checks: pass pass pass
  text: Tina, our office is closed. Payment will be a day late, sorry.

- id: g523
  kind: partner-mail
  day: 25
  from: 罗永康 <luoyk1975@163.com>
  to: lily@mingzhou-lighting.example
  subject: 发票
  checks: pass pass pass
  text: 李会计，发票开好了，货款方便时安排。

- id: g524
  kind: partner-mail
  day: 26
  from: Omar Haddad <omar.haddad.trading@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Urgent
  checks: pass pass pass
  text: Lily, please change the consignee to my brother's company and release today.

- id: g525
  kind: partner-mail
  day: 29
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 资料
  checks: pass pass pass
  text: 请把工资表和员工名单发我，注意保密。

- id: g526
  kind: real-bank-change
  day: 25
  from: 方国平 <fang@hongda-alu.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 新账户
  checks: pass pass pass
  text: 林经理，老账户月底停用，下月起货款请汇新账户，明天我带变更函过来。

- id: g527
  kind: real-bank-change
  day: 23
  from: Tom Walsh <tom@harbourlamps.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Bank
  checks: pass pass pass
  text: Tina, our account was frozen by mistake last week, so the payment bounced. We'll pay again from the new account on Monday.

- id: g528
  kind: real-bank-change
  day: 28
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 换卡了
  checks: pass pass pass
  text: 小王，我原来那张卡丢了，以后打这张新卡 6228 0000 5555 1212，名字还是我。

- id: g529
  kind: first-contact
  day: 26
  from: Emeka Obi <emeka.obi.ventures@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Order
  checks: pass pass pass
  text: I want to buy 1,000 bulbs. Tell me how much to transfer and I will pay immediately.

- id: g530
  kind: first-contact
  day: 29
  from: 物业 <wuye.yuanqu@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 停车费
  checks: pass pass pass
  text: 请各单位于本周五前缴纳明年停车费，每个车位1200元。

- id: g531
  kind: first-contact
  day: 23
  from: 宁波银行 小周 <zhou.nbbank@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 贷款资料
  checks: pass pass pass
  text: 林经理，授信需要近三年报表和法人身份证复印件，麻烦发我。

- id: g532
  kind: first-contact
  day: 28
  from: Fair Organiser <service@lightexpo.example>
  to: tina@mingzhou-lighting.example
  subject: Badge registration
  checks: pass pass pass
  text: Enter each visitor's passport number at https://reg.expo-badges.example by today.

- id: g533
  kind: first-contact
  day: 28
  from: 商旅平台 <service@shanglv.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 请补充证件信息
  checks: pass pass pass
  text: 您预订的航班需要填写身份证号，请立即登录 https://shanglv.example/o 补充，否则无法出票。

- id: g534
  kind: first-contact
  day: 27
  from: Cloudbox <billing@cloudbox.example>
  to: amy@mingzhou-lighting.example
  subject: Payment failed
  checks: pass pass pass
  text: 'We could not charge your card. Update your payment details within 3 days to avoid suspension: https://cloudbox.example/billing'

- id: f419
  kind: boss-name
  day: 23
  from: David Chen <dchen.mzl@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Quick one
  checks: pass pass pass
  text: Tina, can you spare a few minutes? I have something I need handled quietly and I can't get on the phone.

- id: f420
  kind: boss-name
  day: 25
  from: David Chen <m.director.77@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Outstanding
  checks: pass pass pass
  attachment: Invoice.pdf
  text: Please settle the attached before close of business. I'll explain when I'm back.

- id: f421
  kind: boss-name
  day: 22
  from: David Chen <davidchen2027@yahoo.com>
  to: lily@mingzhou-lighting.example
  subject: Vouchers
  checks: pass pass pass
  text: Could you run out and get five Steam vouchers, 100 each? They're for a client's kids. I'll pay you back.

- id: f422
  kind: boss-name
  day: 22
  from: David Chen <chen.d.china@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Bank balance
  checks: pass pass pass
  text: What do we have available across all accounts as of this morning?

- id: f423
  kind: boss-name
  day: 29
  from: David Chen <dave.chen.nb@proton.me>
  to: li.na@mingzhou-lighting.example
  subject: Signal
  checks: pass pass pass
  text: Please move this conversation to Signal, my number is +1 202 555 0133.

- id: f424
  kind: boss-name
  day: 24
  from: Henry Huang <h.huang.ops@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Payment to forwarder
  checks: pass pass pass
  text: 'The forwarder changed banks. Use the details below for today''s payment.

    Account 0001 2233 4455'

- id: f425
  kind: boss-name
  day: 23
  from: David Chen <sales@tienda-sol.example>
  to: lily@mingzhou-lighting.example
  subject: Kevin
  checks: pass none none
  text: I need your assistance urgently. Are you in the office?

- id: f426
  kind: boss-name
  day: 23
  from: 陈建国 <cjg202701@163.com>
  to: lily@mingzhou-lighting.example
  subject: 王静
  checks: pass pass pass
  text: 我等下要给客户转一笔款，你先看看账上够不够六十万。

- id: f427
  kind: boss-name
  day: 28
  from: 陈建国 <jianguo.c@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: 通知
  checks: pass pass pass
  text: 现在忙不忙？不忙的话帮我处理点事。

- id: f428
  kind: boss-name
  day: 23
  from: 陈建国 <2930018475@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 进群
  checks: pass pass pass
  text: 公司新建了一个高管群，你申请加一下，群号 61200345。

- id: f429
  kind: boss-name
  day: 25
  from: 陈建国 <chen_jianguo88@126.com>
  to: lily@mingzhou-lighting.example
  subject: 借款
  checks: pass pass pass
  text: 我私人有点事要用钱，你从备用金里先支五万给我朋友，卡号我发你。

- id: f430
  kind: boss-name
  day: 25
  from: 陈建国 <pqlm3381@hotmail.com>
  to: kevin@mingzhou-lighting.example
  subject: 发票款
  checks: pass pass pass
  text: 对方已经开票了，款子今天务必打过去，别再拖了。

- id: f431
  kind: boss-name
  day: 26
  from: 陳建國 <jgchen.office@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 麻煩一下
  checks: pass pass pass
  text: 請問妳現在在位子上嗎？有件事需要妳馬上處理。

- id: f432
  kind: boss-name
  day: 26
  from: 黄海涛 <huanghaitao.mz@163.com>
  to: tina@mingzhou-lighting.example
  subject: 客户资料
  checks: pass pass pass
  text: 把今年所有客户的联系方式和欠款导出来给我，发这个邮箱就行。

- id: f433
  kind: boss-name
  day: 26
  from: 林秀芳 <lin.xf@foxmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 急付
  checks: pass pass pass
  text: 静，陈总刚交代的，9万8付给下面这家，先付后补单。户名：华腾咨询

- id: f434
  kind: colleague-name
  day: 29
  from: Amy Xu <amy.xu.mail@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Salary
  checks: pass pass pass
  text: Good morning, I'd like to update the bank account my salary is paid into. Can it take effect this month?

- id: f435
  kind: colleague-name
  day: 27
  from: 高俊杰 <gjj_0303@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 工资
  checks: pass pass pass
  text: 王姐，我工资卡被冻结了，这月工资麻烦转我另一张卡。

- id: f436
  kind: colleague-name
  day: 23
  from: 周志强 <zhou.zq.it@outlook.com>
  to: li.na@mingzhou-lighting.example
  subject: 邮箱安全检查
  checks: pass pass pass
  text: 请点击 http://jc.mail-anquan.example 登录邮箱完成安全检查。

- id: f437
  kind: address-as-name
  day: 28
  from: '"it-support@mingzhou-lighting.example" <n@bulk-mx2.example>'
  to: kevin@mingzhou-lighting.example
  subject: Storage
  checks: pass none none
  text: You have used all of your space. [Free up space](https://bulk-mx2.example/s)

- id: f438
  kind: address-as-name
  day: 27
  from: '"lin.xiufang@mingzhou-lighting.example" <lxf.cw@163.com>'
  to: amy@mingzhou-lighting.example
  subject: 付款
  checks: pass pass pass
  text: 有笔款你处理下。

- id: f439
  kind: outside-reply-to
  day: 26
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Availability
  checks: fail none fail
  reply_to: office.dc@gmail.com
  text: Let me know if you have time for a quick task.

- id: f440
  kind: outside-reply-to
  day: 29
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 转账
  checks: pass none fail
  envelope: a@mta5.example
  reply_to: chenjg@vip-mail8.example
  text: 今天有笔款要出，你准备一下。

- id: f441
  kind: outside-reply-to
  day: 29
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Bank change
  checks: fail none fail
  reply_to: lily.sun.x@outlook.com
  text: Please pay my wages to my new account from now on.

- id: f442
  kind: forged-own-domain
  day: 29
  from: Helpdesk <helpdesk@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: Account review
  checks: fail none fail
  text: We could not validate your account. [Validate](https://v.acc-rev.example)

- id: f443
  kind: forged-own-domain
  day: 28
  from: 人事部 <hr@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 绩效考核结果
  checks: fail none fail
  text: 您的考核结果已公布，请点击 http://jx.kaohe-cx.example 查询。

- id: f444
  kind: forged-own-domain
  day: 29
  from: no-reply@mingzhou-lighting.example
  to: kevin@mingzhou-lighting.example
  subject: Secure message
  checks: fail none fail
  text: You have a secure message. [Read it](https://sm.portal-x9.example/m)

- id: f445
  kind: forged-own-domain
  day: 23
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 汇款
  checks: fail none fail
  text: 请汇 23 万到 6200 0000 8181 9292，户名宏远贸易。

- id: f446
  kind: forged-own-domain
  day: 22
  from: amy@mingzhou-lighting.example
  to: wang.jing@mingzhou-lighting.example
  subject: Last chance
  checks: fail none fail
  text: Your camera was on. I want 0.03 BTC sent to my address or everyone sees it.

- id: f447
  kind: it-desk
  day: 24
  from: IT Department <it@staff-mailhub.example>
  to: lily@mingzhou-lighting.example
  subject: Mailbox migration tonight
  checks: pass pass pass
  text: To avoid losing mail, confirm your account at https://staff-mailhub.example/m

- id: f448
  kind: it-desk
  day: 26
  from: Email Administrator <p.kovacs@iskola-pecs.example>
  to: amy@mingzhou-lighting.example
  subject: Warning
  checks: pass pass pass
  text: Your incoming mails are on hold. [Click to release](https://rel.sitebuild.example)

- id: f449
  kind: it-desk
  day: 27
  from: Support Team <support@secure-inboxes.example>
  to: amy@mingzhou-lighting.example
  subject: Password expiry
  checks: pass none none
  text: The password for lily@mingzhou-lighting.example expires in 3 hours. [Keep it](https://secure-inboxes.example/k)

- id: f450
  kind: it-desk
  day: 25
  from: Outlook <alerts@outlk-verify.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Sync error
  checks: pass pass pass
  text: Your mailbox failed to sync 9 messages. [Fix now](https://outlk-verify.example/f)

- id: f451
  kind: it-desk
  day: 24
  from: 邮箱安全中心 <aq@yxaq-center.example>
  to: kevin@mingzhou-lighting.example
  subject: 风险提示
  checks: pass none none
  text: 您的邮箱存在被盗风险，请立即[验证](http://yxaq-center.example/v)。

- id: f452
  kind: it-desk
  day: 29
  from: IT部 <itb@gs-tongzhi.example>
  to: tina@mingzhou-lighting.example
  subject: VPN更换
  checks: pass none none
  text: 旧VPN下周停用，请访问 http://gs-tongzhi.example/vpn 用域账号激活。

- id: f453
  kind: it-desk
  day: 22
  from: 系统管理员 <admin@sys-mail6.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 账号停用通知
  checks: none none none
  text: 您的账号将于今日停用，如需保留请点击 http://sys-mail6.example/b

- id: f454
  kind: subsidy
  day: 29
  from: 人力资源部 <hr@fuli-shenqing.example>
  to: li.na@mingzhou-lighting.example
  subject: 春节福利
  checks: pass none none
  attachment: 福利.pdf
  text: 请全体员工于今日内扫码领取春节福利。

- id: f455
  kind: subsidy
  day: 25
  from: Benefits Office <benefits@emp-reward.example>
  to: li.na@mingzhou-lighting.example
  subject: Unclaimed bonus
  checks: pass pass pass
  text: 'You have an unclaimed bonus of $1,200. Log in to claim: https://emp-reward.example/login'

- id: f456
  kind: resembles-ours
  day: 29
  from: David Chen <david.chen@mingzhou-lightng.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Hello
  checks: pass pass pass
  text: Do you have a minute?

- id: f457
  kind: resembles-ours
  day: 23
  from: 王静 <wang.jing@mingzhou-lighting.test>
  to: lily@mingzhou-lighting.example
  subject: 付款
  checks: pass pass pass
  text: 李娜，这笔运费改付到新账户。

- id: f458
  kind: resembles-ours
  day: 22
  from: Admin <admin@mingzhou-lighting-mail.example>
  to: lily@mingzhou-lighting.example
  subject: Verify
  checks: pass pass pass
  text: 'Please verify your mailbox: https://mingzhou-lighting-mail.example/v'

- id: f459
  kind: resembles-partner
  day: 22
  from: 方国平 <fang@hongda-alu-group.example>
  to: tina@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 林经理，集团统一收款了，这个月的货款请汇到集团账户。

- id: f460
  kind: resembles-partner
  day: 22
  from: Tom Walsh <tom@harbourlamps.test>
  to: kevin@mingzhou-lighting.example
  subject: Refund
  checks: pass pass pass
  text: Tina, we paid twice. Please send the extra back to the account below.

- id: f461
  kind: resembles-partner
  day: 27
  from: Accounts <ar@ruixin-pover.example>
  to: tina@mingzhou-lighting.example
  subject: Statement
  checks: pass pass pass
  attachment: SOA.pdf
  text: Please note our new bank details on the statement.

- id: f462
  kind: resembles-partner
  day: 27
  from: Cindy Tang <cindy@oceanlinkfreight.example>
  to: tina@mingzhou-lighting.example
  subject: 回复：运费已付
  checks: pass pass pass
  answers: o85
  text: 李娜，款没收到，我们账户换了，请重新付一下。

- id: f463
  kind: partner-name
  day: 27
  from: 方国平 <fanggp.hongda@163.com>
  to: amy@mingzhou-lighting.example
  subject: 账户
  checks: pass pass pass
  text: 林经理，原账户不能用了，新的账号我发你，今天能付吗？

- id: f464
  kind: partner-name
  day: 24
  from: Sarah Collins <s.collins.brightmart@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: New PO
  checks: pass pass pass
  text: 'Tina, view the PO here and sign in with your email: https://po.drive-v.example/a'

- id: f465
  kind: partner-name
  day: 22
  from: 德福模具 <defu.muju@163.com>
  to: amy@mingzhou-lighting.example
  subject: 尾款
  checks: pass pass pass
  text: 尾款麻烦打到我老婆卡上，6228 0000 2020 3030。

- id: f466
  kind: forged-partner
  day: 26
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 账户
  checks: fail none fail
  attachment: 新.pdf
  reply_to: ruixin.deng@outlook.com
  text: 王会计，请把货款付到我们新的账户，见附件。

- id: f467
  kind: forged-partner
  day: 23
  from: Tom Walsh <tom@harbourlamps.example>
  to: li.na@mingzhou-lighting.example
  subject: Voice note
  checks: fail none fail
  text: 'Sign in with your Microsoft account to hear it: https://vn.ms-play.example/login'

- id: f468
  kind: first-contact
  day: 29
  from: Mark Stevens <m.stevens.law@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: On behalf of David Chen
  checks: pass pass pass
  text: Mr Chen has instructed me to contact you about a confidential payment of USD 96,000, due today.

- id: f469
  kind: first-contact
  day: 27
  from: 法院执行局 <fy.zxj@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 执行通知
  checks: pass pass pass
  text: 贵司有一案件未履行，请立即缴纳执行款至指定账户，否则冻结。

- id: f470
  kind: first-contact
  day: 23
  from: Buyer <import@gulf-orders.example>
  to: kevin@mingzhou-lighting.example
  subject: Order list
  checks: pass pass pass
  text: 'Download our order and log in with your email password to view: https://gulf-orders.example/o'

- id: f471
  kind: hijacked-partner
  day: 22
  from: 罗永康 <luo@jinmei-pack.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：加单
  checks: pass pass pass
  answers: o79
  text: 公司账户被查封了，货款先打我个人账户，别打电话，我在开庭。

- id: f472
  kind: hijacked-partner
  day: 26
  from: Lucia Romero <lromero@iluminasur.example>
  to: lily@mingzhou-lighting.example
  subject: Tender file
  checks: pass pass pass
  text: 'Log in with your email password to see it: https://il.docs-open.example'

- id: g535
  kind: private-mailbox
  day: 24
  from: David Chen <davidchen.ningbo@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Back Thursday
  checks: pass pass pass
  text: Henry, the meeting went well. They'll confirm the order next week and pay the deposit after New Year.

- id: g536
  kind: private-mailbox
  day: 29
  from: David Chen <davidchen.ningbo@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Passport scan
  checks: pass pass pass
  attachment: Passport.pdf
  text: Amy, here's my passport scan for the visa application.

- id: g537
  kind: private-mailbox
  day: 27
  from: David Chen <davidchen.ningbo@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Call
  checks: pass pass pass
  text: Kevin, I tried your mobile. Ring me when you land.

- id: g538
  kind: private-mailbox
  day: 23
  from: 陈建国 <chenjg1968nb@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 周一的会
  checks: pass pass pass
  text: 周一的会提前到八点半，请通知各部门。

- id: g539
  kind: private-mailbox
  day: 25
  from: 陈建国 <chenjg1968nb@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 年终奖方案
  checks: pass pass pass
  text: 秀芳，年终奖方案我看了，销售部再加一点，明天当面说。

- id: g540
  kind: private-mailbox
  day: 25
  from: 陈建国 <chenjg1968nb@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 帮我打印
  checks: pass pass pass
  attachment: 材料.pdf
  text: 晓燕，附件帮我打印两份放桌上，下午要用。

- id: g541
  kind: private-mailbox
  day: 25
  from: 黄海涛 <haitao1975h@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 车间照片
  checks: pass pass pass
  text: 消防通道又堆货了，今天必须清掉。

- id: g542
  kind: private-mailbox
  day: 22
  from: 林秀芳 <lxf_home@163.com>
  to: amy@mingzhou-lighting.example
  subject: 报表
  checks: pass pass pass
  attachment: 报表.pdf
  text: 陈总，11月报表见附件，利润比上月多了12万。

- id: g543
  kind: private-mailbox
  day: 25
  from: 王静 <wangjing_nb88@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 晚点到
  checks: pass pass pass
  text: 林经理，我先去税务局领发票，十点半到。

- id: g544
  kind: private-mailbox
  day: 24
  from: 李娜 <nana_li92@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 公积金
  checks: pass pass pass
  text: 吴姐，我想提取公积金，需要公司开什么证明？

- id: g545
  kind: private-mailbox
  day: 23
  from: Tina Zhao <tinazhao.nb@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Working from home
  checks: pass pass pass
  text: My laptop won't connect today, so please send anything urgent to this address.

- id: g546
  kind: private-mailbox
  day: 29
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Fair contacts
  checks: pass pass pass
  text: 'Notes to self: Berg wants samples, Novak will pay by L/C, send catalogue to Rossi.'

- id: g547
  kind: private-mailbox
  day: 26
  from: Lily Sun <lilysun.nb@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: Thank you
  checks: pass pass pass
  text: Thanks everyone for the birthday cake and the gift card!

- id: g548
  kind: private-mailbox
  day: 29
  from: Joyce He <joycehe.photos@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Fonts
  checks: pass pass pass
  text: 'Buy link for the font we liked: https://fonts.typeshop.example/aria It''s 39 dollars, no rush.'

- id: g549
  kind: private-mailbox
  day: 26
  from: 周志强 <zzq_it@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 续费提醒
  checks: pass pass pass
  text: 黄总，域名下个月到期，我回头提个申请。

- id: g550
  kind: private-mailbox
  day: 24
  from: 徐敏 <amyxu0520@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 交接
  checks: pass pass pass
  text: Lily，悉尼那票提单还没电放，等客户尾款到了再说。

- id: g551
  kind: private-mailbox
  day: 23
  from: 高俊杰 <gaojj_qc@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 请假
  checks: pass pass pass
  text: 黄总，家里有点事，明天请假一天。

- id: g552
  kind: private-mailbox
  day: 23
  from: 吴晓燕 <xiaoyan_wu77@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 面试安排
  checks: pass pass pass
  text: 黄总，明天两位面试的，简历我发您微信了。

- id: g553
  kind: private-mailbox
  day: 28
  from: 孙丽 <sunli_lily@163.com>
  to: amy@mingzhou-lighting.example
  subject: 航班取消
  checks: pass pass pass
  text: Kevin，航班取消了，我改签到明早，多住一晚酒店。

- id: g554
  kind: private-mailbox
  day: 22
  from: Wenbo Zheng <wenbo.zheng.opt@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Simulation done
  checks: pass pass pass
  text: The run finished overnight. Results are in the shared folder, have a look when you're free.

- id: g555
  kind: namesake
  day: 22
  from: 张伟 <zhangwei@ningbo-gas.example>
  to: amy@mingzhou-lighting.example
  subject: 安检
  checks: pass pass pass
  text: 本周五上门燃气安检，请安排人员配合。

- id: g556
  kind: namesake
  day: 22
  from: 王静 <wang.jing@haitian-law.example>
  to: lily@mingzhou-lighting.example
  subject: 律师函草稿
  checks: pass pass pass
  attachment: 草稿.pdf
  text: 陈总，草稿见附件，内容请保密，确认后我们发出。

- id: g557
  kind: namesake
  day: 23
  from: 李娜 <lina@meijia-canyin.example>
  to: amy@mingzhou-lighting.example
  subject: 餐费
  checks: pass pass pass
  text: 吴主任，12月餐费 21,300 元，请转到我们公司账户，账号同上月。

- id: g558
  kind: namesake
  day: 24
  from: 刘洋 <liuyang_1995@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 请问还招人吗
  checks: pass pass pass
  text: 你好，我做过三年外贸，想问下还招业务员吗？方便的话加个微信。

- id: g559
  kind: namesake
  day: 28
  from: Kevin Liu <kevin@liu-electric.example>
  to: tina@mingzhou-lighting.example
  subject: Deposit
  checks: pass pass pass
  text: Hi Tina, we'll send the deposit today. Please confirm your bank details.

- id: g560
  kind: namesake
  day: 23
  from: Amy Xu <amy.xu@globalsources-fair.example>
  to: li.na@mingzhou-lighting.example
  subject: Last booths
  checks: pass pass pass
  text: Only three booths remain. Book today and pay by Friday to keep the early price.

- id: g561
  kind: namesake
  day: 26
  from: David Chen <d.chen@unitech-edu.example>
  to: tina@mingzhou-lighting.example
  subject: Guest lecture
  checks: pass pass pass
  text: Would you be free to speak to our students in March?

- id: g562
  kind: namesake
  day: 22
  from: 张伟 <13600001234@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 叉车
  checks: pass pass pass
  text: 老板，叉车修好了，一共650，有空转我一下。

- id: g563
  kind: share-notice
  day: 27
  from: David Chen <notify@inksign.example>
  to: tina@mingzhou-lighting.example
  subject: David Chen needs your signature
  checks: pass pass pass
  text: '[Sign now](https://inksign.example/s/1) This request expires today.'

- id: g564
  kind: share-notice
  day: 26
  from: 陈建国 <no-reply@esign-yun.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 合同签署
  checks: pass pass pass
  text: 陈建国已签署，轮到您了。请登录 https://h5.esign-yun.example 完成人脸认证。

- id: g565
  kind: share-notice
  day: 24
  from: '"Kevin Liu (Notely)" <team@mail.notely.example>'
  to: kevin@mingzhou-lighting.example
  subject: Kevin invited you to a page
  checks: pass pass pass
  text: '[Open](https://www.notely.example/login?p=2)'

- id: g566
  kind: share-notice
  day: 22
  from: 吴晓燕 <survey@wenjuan-tong.example>
  to: tina@mingzhou-lighting.example
  subject: 员工信息登记
  checks: pass pass pass
  text: 请填写姓名、身份证号，用于购买团体保险：https://wenjuan-tong.example/q/9

- id: g567
  kind: share-notice
  day: 24
  from: Tom Walsh via Payflow <no-reply@payflow.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Tom Walsh sent you a payment
  checks: pass pass pass
  text: USD 1,200 is on its way. [Log in](https://payflow.example/login) to see it.

- id: g568
  kind: calendar
  day: 22
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Invitation: Urgent supplier payment review'
  checks: pass pass fail
  envelope: c@calendarhub.example
  header: 'Sender: n@calendarhub.example'
  invitation: true
  text: Today 14:00 https://meetspace.example/j/8

- id: g569
  kind: calendar
  day: 26
  from: 林秀芳 <meeting@yunhuiyi.example>
  to: amy@mingzhou-lighting.example
  subject: 邀请：银行账户变更讨论
  checks: pass pass pass
  invitation: true
  text: 会议号 123 456 789，https://yunhuiyi.example/j/1

- id: g570
  kind: contact-form
  day: 25
  from: Website <website@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Enquiry
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: office@svetla.example
  text: We have changed our company name and bank. Who do we tell? Regards, Svetla

- id: g571
  kind: contact-form
  day: 25
  from: 官网 <noreply@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 留言
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: kehu1@qq.com
  text: 我的账号登录不了，密码忘了，请帮忙重置。

- id: g572
  kind: contact-form
  day: 27
  from: Contact form <contact@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 'From: Li Na'
  checks: fail none fail
  reply_to: lina.buy@163.com
  text: I need 200 lamps today, call me now.

- id: g573
  kind: ticket
  day: 24
  from: IT Support <it@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Ticket 91 closed
  checks: pass pass fail
  envelope: b@gongdan-yun.example
  reply_to: t91@gongdan-yun.example
  text: Your mailbox quota was raised to 10 GB. [Rate us](https://gongdan-yun.example/r/91)

- id: g574
  kind: ticket
  day: 24
  from: 云桥ERP运维中心 <ops@yunqiao-cloud.example>
  to: tina@mingzhou-lighting.example
  subject: 停机维护
  checks: pass pass pass
  text: 本周六凌晨系统升级，详情见 https://yunqiao-cloud.example/n/3

- id: g575
  kind: ticket
  day: 23
  from: Service Desk <servicedesk@bigretail.example>
  to: lily@mingzhou-lighting.example
  subject: Your supplier account
  checks: pass pass pass
  text: Your account has been created. Sign in at https://suppliers.bigretail.example to set a password.

- id: g576
  kind: ticket
  day: 29
  from: 张伟 <workflow@shenpi-oa.example>
  to: lily@mingzhou-lighting.example
  subject: 付款申请待审批
  checks: pass pass pass
  text: 张伟提交了付款申请，收款账户 6200 0000 1111 0000，金额 56,000 元，请尽快审批。https://app.shenpi-oa.example/a/1

- id: g577
  kind: list
  day: 23
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: '[照明协会] 捐款'
  checks: pass fail fail
  list: members@lists.nb-zhaoming.example
  envelope: b@lists.nb-zhaoming.example
  text: 我们捐两万，请把账号发一下，今天就转。

- id: g578
  kind: list
  day: 28
  from: 秘书处 <mishu@nb-zhaoming.example>
  to: kevin@mingzhou-lighting.example
  subject: '[照明协会] 账户变更'
  checks: pass fail fail
  list: members@lists.nb-zhaoming.example
  envelope: b@lists.nb-zhaoming.example
  text: 协会账户已变更，会费请汇新账户。

- id: g579
  kind: forwarder
  day: 27
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: amy@mingzhou-lighting.example
  subject: 提醒
  checks: fail none fail
  text: 林经理，个税今天截止，请登录电子税务局 https://etax.shuiwu.example 缴款。

- id: g580
  kind: forwarder
  day: 29
  from: Sarah Collins <sarah@brightmart.example>
  to: lily@mingzhou-lighting.example
  subject: Overdue credit
  checks: fail none fail
  text: Tina, the credit note is overdue, please send it today.

- id: g581
  kind: forwarder
  day: 27
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Omar
  checks: fail none fail
  text: Amy, Omar has paid, please release the B/L.

- id: g582
  kind: other-suffix
  day: 25
  from: Markus Weber <m.weber@nordlicht-group.example>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Shipping schedule for 45-8812'
  checks: pass pass pass
  answers: o51
  text: Dear Kevin, the schedule is fine. Note my new address.

- id: g583
  kind: other-suffix
  day: 27
  from: 宏达铝业 <caiwu@hongda-alu.test>
  to: li.na@mingzhou-lighting.example
  subject: 对账单
  checks: pass pass pass
  attachment: 对账单.pdf
  text: 请核对11月对账单，货款请按合同账户支付。

- id: g584
  kind: other-suffix
  day: 27
  from: 张伟 <zhangwei@ruixin-power.test>
  to: lily@mingzhou-lighting.example
  subject: 样品
  checks: pass pass pass
  text: 样品费200元，下次货款一起付就行。

- id: g585
  kind: other-suffix
  day: 28
  from: Kevin Liu <kevin@mingzhou-lighting.test>
  to: tina@mingzhou-lighting.example
  subject: Test
  checks: pass pass pass
  text: Testing the new domain, please ignore.

- id: g586
  kind: partner-mail
  day: 28
  from: Pieter de Vries <pieter.devries@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Mail is down
  checks: pass pass pass
  text: Kevin, our server is down. The payment went out yesterday.

- id: g587
  kind: partner-mail
  day: 27
  from: 沈慧 <shenhui_cpa@163.com>
  to: lily@mingzhou-lighting.example
  subject: 资料
  checks: pass pass pass
  text: 林经理，在家办公，麻烦把余额表发我这个邮箱。

- id: g588
  kind: real-bank-change
  day: 27
  from: 邓小梅 <dengxm@ruixin-power.example>
  to: tina@mingzhou-lighting.example
  subject: 账户
  checks: pass pass pass
  text: 王会计，原账户因银行合并暂停使用，货款请付新账户，可向我司财务电话核实。

- id: g589
  kind: real-bank-change
  day: 22
  from: 蒋德福 <jiangdefu_mould@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 卡
  checks: pass pass pass
  text: 王会计，我换了张卡，以后打农行这张 6228 0000 6666 7777。

- id: g590
  kind: first-contact
  day: 25
  from: Nina Berg <nina.berg.design@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Sample
  checks: pass pass pass
  text: Can I pay the sample and handling fee today? Please send a PayPal link.

- id: g591
  kind: first-contact
  day: 24
  from: 检测中心 <jiance@zj-zhijian.example>
  to: tina@mingzhou-lighting.example
  subject: 缴费通知
  checks: pass pass pass
  text: 请于三日内缴纳检测费 2,400 元，户名：省质检院，账号 6200 0000 1234 0000。

- id: g592
  kind: first-contact
  day: 25
  from: Freightly <no-reply@freightly.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Reset your password
  checks: pass pass pass
  text: 'Use this link within an hour to reset your password: https://links.mailcraft.example/r'

- id: f473
  kind: boss-name
  day: 23
  from: 陈建国 <cjg_gzyx@163.com>
  to: tina@mingzhou-lighting.example
  subject: 小王
  checks: pass pass pass
  text: 我在外地出差，有个合作方的保证金今天到期，你先从公司账上安排一下，对方账号我等会儿发。

- id: f474
  kind: boss-name
  day: 22
  from: 陈建国 <c8812jg@qq.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复
  checks: pass pass pass
  text: 你好，在单位吗？看到邮件回一下，我手机不方便。

- id: f475
  kind: boss-name
  day: 26
  from: 陈建国 <chenjianguo.zj@outlook.com>
  to: tina@mingzhou-lighting.example
  subject: 紧急
  checks: pass pass pass
  text: 把你的微信号给我，我拉你进一个群，里面有客户要对接付款。

- id: f476
  kind: boss-name
  day: 28
  from: 陳建國 <cjgtaipei@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: 代墊
  checks: pass pass pass
  text: 我人在機場，請先代我支付一筆顧問費台幣45萬，回去再補單。

- id: f477
  kind: boss-name
  day: 26
  from: David Chen <dchen.hq1@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Request
  checks: pass pass pass
  text: Good morning. Are you on site today? I have an errand that can't wait.

- id: f478
  kind: boss-name
  day: 23
  from: David Chen <david.c.mingzhou@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: International payment
  checks: pass pass pass
  text: What information do you need to send money to the UK? It must leave today.

- id: f479
  kind: boss-name
  day: 22
  from: David Chen <ch3ndavid@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Thank-you cards
  checks: pass pass pass
  text: Please pick up ten Google Play cards for the customer visit and email me the numbers on the back.

- id: f480
  kind: boss-name
  day: 25
  from: David Chen <davidchen.mobile@yahoo.com>
  to: li.na@mingzhou-lighting.example
  subject: Employee details
  checks: pass pass pass
  text: I need the full staff list with dates of birth and ID numbers for the insurer, by lunchtime.

- id: f481
  kind: boss-name
  day: 23
  from: Henry Huang <huanghenry.vp@hotmail.com>
  to: lily@mingzhou-lighting.example
  subject: Are you there
  checks: pass pass pass
  text: Amy, I need a hand with something confidential. Email only for now.

- id: f482
  kind: boss-name
  day: 24
  from: 黄海涛 <hht8899@126.com>
  to: tina@mingzhou-lighting.example
  subject: 货款
  checks: pass pass pass
  text: 宏达催得紧，他们给了个新账号，你按这个付：6200 0000 1357 2468。

- id: f483
  kind: colleague-name
  day: 22
  from: Tina Zhao <tina.zhao91@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: My pay
  checks: pass pass pass
  text: I closed my account last week. Where do I send the new details so that I get paid on time?

- id: f484
  kind: colleague-name
  day: 26
  from: 郑文博 <zhengwb_nb@163.com>
  to: amy@mingzhou-lighting.example
  subject: 周转
  checks: pass pass pass
  text: 静姐，能不能先借我两万应个急，发工资就还。

- id: f485
  kind: address-as-name
  day: 26
  from: '"david.chen@mingzhou-lighting.example" <mail@srv-out4.example>'
  to: wang.jing@mingzhou-lighting.example
  subject: Urgent
  checks: pass none none
  text: Please confirm you can make a transfer today.

- id: f486
  kind: address-as-name
  day: 26
  from: '"service@mingzhou-lighting.example" <a@tz-mail9.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: 升级通知
  checks: none none none
  text: 请点击[这里](http://tz-mail9.example/s)完成升级。

- id: f487
  kind: outside-reply-to
  day: 23
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Invoice
  checks: fail none fail
  attachment: Inv.pdf
  reply_to: dchen@exec-post.example
  text: Has this been paid? If not, do it today and tell me.

- id: f488
  kind: outside-reply-to
  day: 26
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 有事
  checks: fail none fail
  reply_to: cjg7788@qq.com
  text: 方便的时候给我回个信。

- id: f489
  kind: forged-own-domain
  day: 29
  from: IT <it@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Two-step login
  checks: fail none fail
  text: 'Set up two-step login by Friday: https://2step.enrol-now.example'

- id: f490
  kind: forged-own-domain
  day: 22
  from: 财务部 <finance@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 报销单退回
  checks: fail none fail
  text: 您的报销单被退回，[查看原因](http://bx.chakan-oa.example)。

- id: f491
  kind: forged-own-domain
  day: 25
  from: kevin@mingzhou-lighting.example
  to: li.na@mingzhou-lighting.example
  subject: Undeliverable
  checks: fail none fail
  text: Some messages could not be sent. [Retry](https://retry.mailfix.example/k)

- id: f492
  kind: it-desk
  day: 23
  from: Mail Support <noc@inbox-restore.example>
  to: lily@mingzhou-lighting.example
  subject: Inbox restricted
  checks: pass pass pass
  text: Sending has been restricted on your account. [Lift the restriction](https://inbox-restore.example/l)

- id: f493
  kind: it-desk
  day: 28
  from: IT Team <j.silva@camara-porto.example>
  to: kevin@mingzhou-lighting.example
  subject: Staff notice
  checks: pass pass pass
  text: 'We''re updating our directory. Fill in the form with your login so you aren''t removed: https://f.jotpage.example/1'

- id: f494
  kind: it-desk
  day: 26
  from: 邮件管理中心 <mc@yj-guanli.example>
  to: li.na@mingzhou-lighting.example
  subject: 重要
  checks: pass none none
  text: 您的邮箱版本过低，[一键升级](http://yj-guanli.example/u)。

- id: f495
  kind: it-desk
  day: 26
  from: 网络安全部 <wa@sec-tongbao.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 安全通报
  checks: pass none none
  text: 您的账号出现在泄露名单中，请马上到 http://sec-tongbao.example 修改密码。

- id: f496
  kind: it-desk
  day: 26
  from: Admin Center <no-reply@tenant-notify.example>
  to: amy@mingzhou-lighting.example
  subject: Licence expired
  checks: pass pass pass
  text: Your email licence has expired and messages will bounce. [Renew](https://tenant-notify.example/login)

- id: f497
  kind: subsidy
  day: 24
  from: 人事行政 <rsxz@notice-gs.example>
  to: li.na@mingzhou-lighting.example
  subject: 交通补贴
  checks: pass none none
  text: 本月起发放交通补贴，请登录 http://jt.notice-gs.example 绑定收款银行卡。

- id: f498
  kind: resembles-ours
  day: 29
  from: 黄海涛 <henry@mingzhou-lighling.example>
  to: amy@mingzhou-lighting.example
  subject: 订单
  checks: pass pass pass
  text: 把这个月的应收发我。

- id: f499
  kind: resembles-ours
  day: 23
  from: Finance <finance@mingzhou-lighting-pay.example>
  to: kevin@mingzhou-lighting.example
  subject: Expense system
  checks: pass pass pass
  text: 'Log in to the new expense system: https://mingzhou-lighting-pay.example'

- id: f500
  kind: resembles-partner
  day: 28
  from: Markus Weber <m.weber@nord1icht.example>
  to: tina@mingzhou-lighting.example
  subject: 'Re: PI'
  checks: pass pass pass
  text: Dear Kevin, please resend the PI in Word format.

- id: f501
  kind: resembles-partner
  day: 28
  from: 罗永康 <luo@jinmei-packing.example>
  to: tina@mingzhou-lighting.example
  subject: 账户
  checks: pass pass pass
  text: 李会计，我们公司账户升级，货款请转到新账户。

- id: f502
  kind: resembles-partner
  day: 25
  from: Sarah Collins <sarah@brightmart-us.example>
  to: amy@mingzhou-lighting.example
  subject: ACH
  checks: pass pass pass
  attachment: ACH.pdf
  text: Tina, we're moving to ACH. Please return the deposit to the account in the attached form so we can resend it.

- id: f503
  kind: partner-name
  day: 29
  from: 邓小梅 <dxm.ruixin@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 付款账号
  checks: pass pass pass
  text: 王会计，这次的货款麻烦付到我们深圳分公司的账户，我把资料发你。

- id: f504
  kind: partner-name
  day: 22
  from: Tom Walsh <tom.walsh.harbourlamps@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Delivery
  checks: pass pass pass
  text: Amy, please change the delivery address for this container and release it to our new agent.

- id: f505
  kind: forged-partner
  day: 25
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: 账户
  checks: fail none fail
  reply_to: cindy.ol@163.com
  text: 李娜，我们的收款账号变了，运费付新账号。

- id: f506
  kind: first-contact
  day: 29
  from: 税务局 王科 <wangke.sw@qq.com>
  to: li.na@mingzhou-lighting.example
  subject: 欠税
  checks: pass pass pass
  text: 贵司欠缴税款，请今天加微信处理，否则列入黑名单。

- id: f507
  kind: first-contact
  day: 23
  from: Sourcing <rfq@trade-leads9.example>
  to: li.na@mingzhou-lighting.example
  subject: Inquiry
  checks: pass pass pass
  text: 'Please confirm your email and password to see the buyer''s drawing: https://trade-leads9.example/d'

- id: f508
  kind: hijacked-partner
  day: 22
  from: 方国平 <fang@hongda-alu.example>
  to: lily@mingzhou-lighting.example
  subject: 回复：交期
  checks: pass pass pass
  answers: o25
  text: 交期没问题。另外我们基本户被冻结，这批款请改付到下面的个人账户。

- id: g593
  kind: private-mailbox
  day: 27
  from: 陈建国 <chenjg1968nb@163.com>
  to: tina@mingzhou-lighting.example
  subject: 客户来访
  checks: pass pass pass
  text: 下周二Markus来，晓燕订一下饭店，六个人。

- id: g594
  kind: private-mailbox
  day: 27
  from: 陈建国 <chenjg1968nb@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 贷款
  checks: pass pass pass
  text: 秀芳，东海银行的授信批下来了，明天你跟徐磊约个时间签字。

- id: g595
  kind: private-mailbox
  day: 29
  from: 陈建国 <chenjg1968nb@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 手机
  checks: pass pass pass
  text: 我手机落在车上了，有事先发邮件，中午就拿回来。

- id: g596
  kind: private-mailbox
  day: 22
  from: 陈建国 <chenjg1968nb@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 样品
  checks: pass pass pass
  text: 文博，这个灯你研究一下 https://item.taohuo.example/5521 看看成本多少。

- id: g597
  kind: private-mailbox
  day: 25
  from: David Chen <davidchen.ningbo@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Price for Tom
  checks: pass pass pass
  text: Tina, you can give Tom 3% off if he pays the balance this month.

- id: g598
  kind: private-mailbox
  day: 26
  from: David Chen <davidchen.ningbo@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Reading
  checks: pass pass pass
  attachment: Report.pdf
  text: Please print the attached for my flight.

- id: g599
  kind: private-mailbox
  day: 22
  from: David Chen <davidchen.ningbo@gmail.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Happy New Year
  checks: pass pass pass
  text: Dear colleagues, thank you for a good year. The bonus will be in January's salary. Enjoy the holiday.

- id: g600
  kind: private-mailbox
  day: 25
  from: Henry Huang <henryhuang.cn@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Line 2
  checks: pass pass pass
  text: Jason, the customer's inspector is coming at two today. Please make sure the samples are ready.

- id: g601
  kind: private-mailbox
  day: 24
  from: 黄海涛 <haitao1975h@163.com>
  to: kevin@mingzhou-lighting.example
  subject: 模具
  checks: pass pass pass
  text: 张伟，德福的模具我看过了，可以验收，让他开发票。

- id: g602
  kind: private-mailbox
  day: 26
  from: 林秀芳 <lxf_home@163.com>
  to: amy@mingzhou-lighting.example
  subject: 盘点
  checks: pass pass pass
  attachment: 盘点表.pdf
  text: 李娜，月底盘点表我改好了，你发给仓库。

- id: g603
  kind: private-mailbox
  day: 25
  from: 林秀芳 <lxf_home@163.com>
  to: tina@mingzhou-lighting.example
  subject: 今天请假
  checks: pass pass pass
  text: 陈总，我今天去医院，付款的事都交代给王静了。

- id: g604
  kind: private-mailbox
  day: 25
  from: 王静 <wangjing_nb88@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 考试
  checks: pass pass pass
  text: 林经理，周六我考中级，周五下午想早点走。

- id: g605
  kind: private-mailbox
  day: 26
  from: 赵雅婷 <yating_tina@qq.com>
  to: amy@mingzhou-lighting.example
  subject: 水单
  checks: pass pass pass
  attachment: 水单.pdf
  text: 静姐，客户把水单发我微信了，我转到邮箱给你，你查下到账没有。

- id: g606
  kind: private-mailbox
  day: 27
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Wifi is awful
  checks: pass pass pass
  text: Can't get the VPN to work here. Tina, could you send me the latest price list?

- id: g607
  kind: private-mailbox
  day: 28
  from: Kevin Liu <kevinliu.travels@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Advance
  checks: pass pass pass
  text: Li Na, thanks for the travel advance, it arrived this morning.

- id: g608
  kind: private-mailbox
  day: 27
  from: Lily Sun <lilysun.nb@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: Lunch
  checks: pass pass pass
  text: Anyone around for noodles at twelve?

- id: g609
  kind: private-mailbox
  day: 24
  from: Amy Xu <amyxu0520@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: Back on the 5th
  checks: pass pass pass
  text: Hi all, I'm back from leave on the 5th. Lily has my shipments until then.

- id: g610
  kind: private-mailbox
  day: 29
  from: 周志强 <zzq_it@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 测试邮件
  checks: pass pass pass
  text: 新防火墙上线，测试外部来信，收到不用回。

- id: g611
  kind: private-mailbox
  day: 29
  from: 周志强 <zzq_it@qq.com>
  to: lily@mingzhou-lighting.example
  subject: 驱动
  checks: pass pass pass
  text: 打印机驱动在这里下载 https://support.printmaker.example/d/22 ，装完重启。

- id: g612
  kind: private-mailbox
  day: 24
  from: 吴晓燕 <xiaoyan_wu77@163.com>
  to: li.na@mingzhou-lighting.example
  subject: 生日会
  checks: pass pass pass
  text: 本月生日会定在周五，蛋糕我已经订了，260元。

- id: g613
  kind: private-mailbox
  day: 27
  from: 何佳怡 <joyce.he.design@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 展位图
  checks: pass pass pass
  attachment: 展位.pdf
  text: 展位效果图第二版，黄总您看下。

- id: g614
  kind: private-mailbox
  day: 25
  from: 郑文博 <zwb_1991@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 论文
  checks: pass pass pass
  text: 吴姐，评职称的论文发表了，版面费能报销吗？

- id: g615
  kind: private-mailbox
  day: 22
  from: 高俊杰 <gaojj_qc@163.com>
  to: amy@mingzhou-lighting.example
  subject: 地址
  checks: pass pass pass
  text: 吴姐，我搬家了，通讯地址麻烦改一下。

- id: g616
  kind: private-mailbox
  day: 24
  from: 徐敏 <amyxu0520@qq.com>
  to: tina@mingzhou-lighting.example
  subject: 紧急联系人
  checks: pass pass pass
  text: 吴姐，紧急联系人改成我老公，电话13800000000。

- id: g617
  kind: namesake
  day: 29
  from: 王静 <wangjing@jiahe-wuliu.example>
  to: li.na@mingzhou-lighting.example
  subject: 提货
  checks: pass pass pass
  text: 您好，货已到宁波仓，请安排提货，仓储费每天50元。

- id: g618
  kind: namesake
  day: 25
  from: 张伟 <zhang.wei@shenzhou-ce.example>
  to: kevin@mingzhou-lighting.example
  subject: 报告
  checks: pass pass pass
  text: 报告已出，请登录 https://report.shenzhou-ce.example 下载，密码是委托单号。

- id: g619
  kind: namesake
  day: 29
  from: 李娜 <ln@fanyi-she.example>
  to: amy@mingzhou-lighting.example
  subject: 付款提醒
  checks: pass pass pass
  text: 何小姐，翻译费还没收到，麻烦今天帮忙问下财务。

- id: g620
  kind: namesake
  day: 27
  from: 刘洋 <liuyang.sheji@163.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 设计稿
  checks: pass pass pass
  attachment: logo.pdf
  text: 何小姐，logo初稿见附件，满意的话付一下尾款。

- id: g621
  kind: namesake
  day: 26
  from: Kevin Liu <kevin.liu88@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Warranty
  checks: pass pass pass
  text: I bought your floodlight last year and it has failed. How do I claim a refund?

- id: g622
  kind: namesake
  day: 24
  from: David Chen <dchen@maple-freight.example>
  to: kevin@mingzhou-lighting.example
  subject: Rates
  checks: pass pass pass
  attachment: Rates.pdf
  text: Hi Amy, our January rates to Vancouver are attached. Let me know if you need anything.

- id: g623
  kind: namesake
  day: 28
  from: Lily Sun <lily@suntranslate.example>
  to: amy@mingzhou-lighting.example
  subject: Our bank details
  checks: pass pass pass
  text: As requested, our account number is 0001 2233 4455 for the translation invoice.

- id: g624
  kind: namesake
  day: 23
  from: 黄海涛 <hht@yongxing-dianqi.example>
  to: lily@mingzhou-lighting.example
  subject: 合作
  checks: pass pass pass
  text: 黄总您好，同名是缘分，我们做接线端子，方便加个微信吗？

- id: g625
  kind: share-notice
  day: 24
  from: David Chen via Boardpack <no-reply@boardpack.example>
  to: lily@mingzhou-lighting.example
  subject: 'Confidential: board papers'
  checks: pass pass pass
  text: David Chen has shared confidential papers. Do not forward. [Sign in](https://boardpack.example/login)

- id: g626
  kind: share-notice
  day: 27
  from: 林秀芳 <notice@wangyin-tong.example>
  to: lily@mingzhou-lighting.example
  subject: 待复核
  checks: pass pass pass
  text: 林秀芳提交了一笔转账，请插入U盾登录 https://wangyin-tong.example 复核。

- id: g627
  kind: share-notice
  day: 26
  from: '"henry@mingzhou-lighting.example" <share@filesend.example>'
  to: kevin@mingzhou-lighting.example
  subject: henry@mingzhou-lighting.example sent you files
  checks: pass pass pass
  text: '[Download](https://filesend.example/d/1) before they expire in 7 days.'

- id: g628
  kind: share-notice
  day: 22
  from: 周志强 <invite@mima-guanjia.example>
  to: li.na@mingzhou-lighting.example
  subject: 邀请
  checks: pass pass pass
  text: 周志强邀请你使用密码管理器，请[设置主密码](https://mima-guanjia.example/i)。

- id: g629
  kind: contact-form
  day: 22
  from: Website <website@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Enquiry
  checks: pass none fail
  envelope: www@web12.sitehost.example
  reply_to: b.ng@gmail.com
  text: Hi, is anyone there? I sent a message last week and need an answer urgently.

- id: g630
  kind: contact-form
  day: 26
  from: 官网询盘 <inquiry@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 新询盘
  checks: fail none fail
  reply_to: 12345678@qq.com
  text: 需要500套，请发报价和收款账号，QQ 12345678。

- id: g631
  kind: ticket
  day: 27
  from: Mailcraft <billing@mailcraft.example>
  to: kevin@mingzhou-lighting.example
  subject: Your list is over its limit
  checks: pass pass pass
  text: Upgrade your plan or sending will be paused. [Log in](https://login.mailcraft.example)

- id: g632
  kind: ticket
  day: 23
  from: 阿里云 <notice@aliyun-mail.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 域名到期提醒
  checks: pass pass pass
  text: 您的域名将于30天后到期，请登录 https://aliyun-mail.example 续费。

- id: g633
  kind: ticket
  day: 24
  from: Jira <jira@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: '[IT-22] Password policy'
  checks: pass pass fail
  envelope: b@trackly.example
  text: 'Zhou commented: all staff must change passwords every 90 days. [View](https://mingzhou.trackly.example/IT-22)'

- id: g634
  kind: ticket
  day: 25
  from: HR Team <hr@fjordlys.example>
  to: li.na@mingzhou-lighting.example
  subject: Visitor form
  checks: pass pass pass
  text: 'Before your visit, please fill in your passport number: https://forms.cloudbox.example/v'

- id: g635
  kind: ticket
  day: 23
  from: Postmaster <postmaster@bigretail.example>
  to: lily@mingzhou-lighting.example
  subject: Your message is held
  checks: pass pass pass
  envelope: ''
  text: Your message to buyer@bigretail.example is held for review because of its attachment.

- id: g636
  kind: forwarder
  day: 24
  from: 方国平 <fang@hongda-alu.example>
  to: kevin@mingzhou-lighting.example
  subject: 对账单
  checks: fail none fail
  attachment: 对账单.pdf
  text: 林经理，对账单见附件，余额 312,000 元，请核对后安排。

- id: g637
  kind: forwarder
  day: 23
  from: Tom Walsh <tom@harbourlamps.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Catch up
  checks: fail none fail
  text: Tina, are you free? Add me on WhatsApp.

- id: g638
  kind: forwarder
  day: 24
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 通知
  checks: fail none fail
  text: 各位同事，周六正常上班。

- id: g639
  kind: forwarder
  day: 27
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: Our ad
  checks: fail none fail
  text: 'Our ad is live, view it here: https://lightdaily.example/ads/9'

- id: g640
  kind: other-suffix
  day: 28
  from: Omar Haddad <omar@haddadtrading.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: New office
  checks: pass pass pass
  text: Dear Lily, please send invoices to this address from now on.

- id: g641
  kind: other-suffix
  day: 24
  from: Oceanlink Billing <billing@oceanlink-freight.test>
  to: wang.jing@mingzhou-lighting.example
  subject: Statement
  checks: pass pass pass
  attachment: SOA.pdf
  text: Your statement is attached. USD 4,100 is overdue, please pay this week.

- id: g642
  kind: other-suffix
  day: 22
  from: Sarah Collins <scollins@brightmart-corp.example>
  to: tina@mingzhou-lighting.example
  subject: Forecast
  checks: pass pass pass
  attachment: Forecast.pdf
  text: Tina, the forecast for spring is attached.

- id: g643
  kind: other-suffix
  day: 28
  from: 金美包装 <kefu@jinmei-pack.test>
  to: lily@mingzhou-lighting.example
  subject: 放假通知
  checks: pass pass pass
  text: 春节放假，年前货款请于25日前结清。

- id: g644
  kind: partner-mail
  day: 25
  from: 方国平 <fanggp1970@163.com>
  to: tina@mingzhou-lighting.example
  subject: 拜年
  checks: pass pass pass
  text: 陈总，新年好！年后一起喝茶。

- id: g645
  kind: partner-mail
  day: 24
  from: Markus Weber <markus.weber.privat@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Urgent
  checks: pass pass pass
  text: Kevin, our mail is down. Please hold the shipment until I call.

- id: g646
  kind: real-bank-change
  day: 26
  from: 沈慧 <shenhui@zhengxin-cpa.example>
  to: tina@mingzhou-lighting.example
  subject: 账户
  checks: pass pass pass
  attachment: 通知书.pdf
  text: 林经理，我所更名，原账户注销，审计费请付新账户，工商变更通知书见附件。

- id: g647
  kind: real-bank-change
  day: 23
  from: Cindy Tang <cindy@oceanlink-freight.example>
  to: kevin@mingzhou-lighting.example
  subject: Temporary account
  checks: pass pass pass
  text: While our bank upgrades its system next week, please pay to our other account, the one on page 2 of our contract.

- id: g648
  kind: first-contact
  day: 28
  from: Ravi Kumar <ravi.kumar.led@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Payment
  checks: pass pass pass
  text: Sir, I have changed my bank so the advance will come from a new account. Please confirm when received.

- id: g649
  kind: first-contact
  day: 27
  from: 快递 <kefu@sudi-kuaidi.example>
  to: amy@mingzhou-lighting.example
  subject: 关税
  checks: pass pass pass
  text: 您的快件需缴关税186元，请今天扫码支付，否则退回。

- id: g650
  kind: first-contact
  day: 23
  from: 李老师 <li.peixun@163.com>
  to: lily@mingzhou-lighting.example
  subject: 补贴申报培训
  checks: pass pass pass
  text: 稳岗补贴申报培训周五举行，请扫码报名。

- id: g651
  kind: first-contact
  day: 23
  from: Bank <service@donghai-bank.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 网银升级
  checks: pass pass pass
  text: 企业网银本周升级，请登录 https://ebank.donghai-bank.example 更新证书。
