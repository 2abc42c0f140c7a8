# Model-written mail of a made-up company, written apart from the rules.
# messages.py describes the fields.

- id: g535
  kind: bounce
  day: 2
  from: PostMaster <postmaster@163.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 系统退信
  checks: none pass pass
  envelope: ''
  quotes: o11
  text: |-
    抱歉，您的邮件被退回来了。
    收件人：jiangdefu_mould@163.com
    退信原因：对方邮箱空间已满。建议通过其他方式通知对方清理后重发。

- id: g536
  kind: reply
  day: 2
  from: Tom <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: 'RE: Balance for invoice MZ-2574'
  checks: pass pass pass
  answers: o17
  attachment: Remittance.pdf
  text: Paid this arvo, USD 28,940 to the usual account. Release the B/L as soon as you see it please, storage here costs a fortune.

- id: g651
  kind: bounce
  day: 2
  from: Mail Delivery System <MAILER-DAEMON@mx1.fjordlys.example>
  to: kevin@mingzhou-lighting.example
  subject: Undelivered Mail Returned to Sender
  checks: none none none
  envelope: ''
  returns: o41
  text: |-
    Your message could not be delivered to one or more recipients.
    <j.berg@fjordlys.example>: 552 5.3.4 attachment refused by local policy

- id: f527
  kind: it-hr-login
  day: 3
  from: 明舟照明信息部 <notice@qyyx-center.example>
  to: amy@mingzhou-lighting.example
  subject: 【重要】邮箱密码今日到期
  checks: pass pass pass
  text: |-
    尊敬的 amy：
    您的企业邮箱密码将于今天18:00失效，届时无法收发邮件。如需沿用当前密码，请点击[保持原密码](https://qyyx-center.example/keep?m=amy)完成验证。

    信息部

- id: f568
  kind: it-hr-login
  day: 3
  from: IT Helpdesk <helpdesk@mailcare-desk.example>
  to: kevin@mingzhou-lighting.example
  subject: Your password expires in 24 hours
  checks: pass pass pass
  text: |-
    The password for kevin@mingzhou-lighting.example expires tomorrow. You can go on using the same one if you confirm it below.

    [Keep my password](https://mailcare-desk.example/owa/?user=kevin)

    Mingzhou Lighting IT Helpdesk

- id: f592
  kind: boss-name
  day: 3
  from: David Chen <gm.office4471@gmail.com>
  to: tina@mingzhou-lighting.example
  subject: Quick one
  checks: pass pass pass
  text: |-
    Tina, are you at your desk? I need something handled quietly and can only do email right now.

    David

- id: g527
  kind: ticket
  day: 3
  from: 云桥ERP客服 <support@yunqiao-erp.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: '[工单 #58214] ERP报表导出报错'
  checks: pass pass pass
  answers: o39
  text: 周先生，问题已定位为索引缺失，补丁今晚推送。您可[登录工单中心](https://help.yunqiao-erp.example/t/58214)查看进度。

- id: g543
  kind: reply
  day: 3
  from: Expo Build <service@expo-build.example>
  to: joyce@mingzhou-lighting.example
  subject: 'Re: Booth design enquiry'
  checks: pass pass none
  answers: o30
  attachment: Packages.pdf
  text: |-
    Dear Joyce,
    Great timing! Book this month and get 15% off plus a FREE 3D design. Packages for 36 sqm start at USD 6,800, with 50% deposit to reserve the crew. See our work at https://expo-build.example/gallery

- id: g558
  kind: calendar
  day: 3
  from: Markus Weber <m.weber@nordlicht.example>
  to: david.chen@mingzhou-lighting.example
  subject: Frame agreement review
  checks: pass pass pass
  invitation: true
  text: |-
    Let us go through Kevin's draft together, 45 minutes should do.
    [Join the meeting](https://meet.teamroom.example/l/39920174)
    Passcode: 7hQ2xe

- id: g573
  kind: first-contact
  day: 3
  from: Aisha Rahman <aisha@gulfbright.example>
  to: kevin@mingzhou-lighting.example
  subject: 'RFQ 2217: car park lighting, Doha'
  checks: pass pass pass
  attachment: RFQ 2217.pdf
  text: |-
    Dear Mr Liu,
    Please quote CIF Hamad for the items in the attached schedule by the 15th, stating warranty and payment terms. We normally work by letter of credit at sight.

    Aisha Rahman, Procurement Officer

- id: g589
  kind: bounce
  day: 3
  from: MAILER-DAEMON@mx2.qiyeyou-host.example
  to: joyce@mingzhou-lighting.example
  subject: 投递失败通知
  checks: none none none
  envelope: ''
  quotes: o31
  text: 发往 yewu@caiyin-print.example 的邮件在重试24小时后仍未成功，对方服务器连接超时，系统已放弃投递。

- id: g610
  kind: verification
  day: 3
  from: 办公云 <security@bangong-cloud.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 登录验证码 604918
  checks: pass pass pass
  text: 您正在新设备上登录“宁波明舟照明有限公司”管理后台，验证码604918，5分钟内有效，请勿告诉他人。

- id: g666
  kind: reply
  day: 3
  from: 铁鑫胶带 <tiexin.jiaodai@163.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: Re:封箱胶带询价
  checks: pass pass pass
  answers: o36
  text: 老板好！200箱按168一箱，免版费，可以开13个点专票。第一次合作先付三成定金。加我微信13957480326，发样品视频给你看。

- id: g685
  kind: reply
  day: 3
  from: 方总 <fang@hongda-alu.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 回复：对账差异
  checks: pass pass pass
  answers: o05
  text: 查了，是我们漏扣了，不好意思。按你们的数付就行，账户还是原来那个。

- id: g696
  kind: contact-form
  day: 3
  from: 明舟照明官网 <website@mingzhou-lighting.example>
  to: joyce@mingzhou-lighting.example
  subject: 官网留言：厂房照明改造
  checks: pass none fail
  envelope: www@web17.jianzhan-host.example
  reply_to: qiu.gong@yuyao-suliao.example
  text: |-
    姓名：邱工
    电话：137 0584 2216
    留言：我们注塑车间4000平米，层高9米，想把金卤灯换成LED，能否上门看一下出个方案？

- id: f580
  kind: forged-ours
  day: 4
  from: Mail Administrator <postmaster@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: (5) incoming messages pending
  checks: fail none fail
  text: |-
    Dear lily,
    A server error stopped 5 messages from reaching your inbox.

    RE: Payment advice - held
    New order December - held
    Signed contract - held

    [Deliver all messages](https://gateway.ipfs-pin.example/bafy83k/index.html#lily)

    mingzhou-lighting.example support

- id: f590
  kind: boss-name
  day: 4
  from: 陈建国 <cjg680312@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 在公司吗
  checks: pass pass pass
  text: 王静，在办公室吗？我在外面开会不方便接电话，有个事要你去办，看到回我邮件。

- id: g544
  kind: calendar
  day: 4
  from: 陈建国 <calendar@yunhui-meeting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 会议邀请：四季度经营分析
  checks: pass pass pass
  reply_to: david.chen@mingzhou-lighting.example
  invitation: true
  text: |-
    陈建国 邀请您参加会议
    主题：四季度经营分析
    会议号：482 917 306
    [点击入会](https://yunhui-meeting.example/j/482917306)

- id: g568
  kind: name-collision
  day: 4
  from: David Chen <dchen@pacificrim-electric.example>
  to: tina@mingzhou-lighting.example
  subject: Wall pack enquiry from Vancouver
  checks: pass pass pass
  text: |-
    Hi Tina,
    We're an electrical wholesaler with four branches in BC. Do you make a 347V wall pack with a photocell? Around 800 a year to begin with.

    David Chen
    Purchasing, Pacific Rim Electric

- id: g605
  kind: forwarder
  day: 4
  from: 方总 <fang@hongda-alu.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 周四送货
  checks: fail pass pass
  header: 'X-Forwarded-For: mingzhou_caigou@163.com'
  text: 张工，周四先送五吨，剩下三吨氧化线排到周六。卸货的叉车帮忙留一台。

- id: g625
  kind: reply
  day: 4
  from: 徐磊 <xu.lei@donghai-bank.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: '答复: 远期结汇'
  checks: pass pass pass
  answers: o45
  text: 林经理，三个月今天参考价7.0420，需缴3%保证金或占用授信。确定的话登录企业网银，在“外汇业务”里提交，下午四点前有效。

- id: g650
  kind: contact-form
  day: 4
  from: Mingzhou Lighting Website <website@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'New enquiry: tri-proof lights'
  checks: pass none fail
  envelope: www@web17.jianzhan-host.example
  reply_to: e.virtanen@pohjola-valo.example
  text: |-
    Name: Eero Virtanen
    Country: Finland
    Message: Are your tri-proof fittings rated for -35 C and ammonia? We supply cattle sheds. Roughly 3,000 pcs a year.

- id: g654
  kind: verification
  day: 4
  from: DropVault <no-reply@dropvault.example>
  to: wenbo@mingzhou-lighting.example
  subject: Verify your email address
  checks: pass pass pass
  text: 'Hi Wenbo, one more step to finish creating your account: [verify wenbo@mingzhou-lighting.example](https://dropvault.example/verify/e2f801). If you didn''t sign up, ignore this message.'

- id: g664
  kind: reply
  day: 4
  from: Claire Tremblay <c.tremblay@maplehome.example>
  to: tina@mingzhou-lighting.example
  subject: 'RE: Vanity lights'
  checks: pass pass pass
  answers: o42
  text: Thank you Tina. The shared mailbox passes to me. To set you up as a vendor we will need your bank details on letterhead and a certificate of insurance.

- id: g682
  kind: first-contact
  day: 4
  from: 周雪 <zhouxue@suzhou-guangxue.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 扩散板供应商自荐
  checks: pass pass pass
  attachment: 公司简介.pdf
  text: 张经理您好，是宏达的方总介绍我联系您的。我们做PS和PC扩散板，透光率88%以上。下周我到宁波，想带几片样品过来给您看看，不知是否方便。

- id: g690
  kind: name-collision
  day: 4
  from: 张伟 <zhangwei@beilun-forklift.example>
  to: henry@mingzhou-lighting.example
  subject: 叉车年检到期提醒
  checks: pass pass pass
  text: |-
    黄总您好，贵司两台3吨叉车下月年检到期，我们可以上门先做预检。您看下周哪天车间方便？

    北仑力达叉车 售后部 张伟

- id: g699
  kind: reply
  day: 4
  from: Kofi Mensah <kofi.mensah.electricals@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Solar street lights'
  checks: pass pass pass
  answers: o43
  text: Tema. Sorry, my mailbox was full. Madam can we continue on WhatsApp, it is faster for me, +233 24 555 0192. Send your account so I prepare payment for 2 samples.

- id: f522
  kind: forged-ours
  day: 5
  from: 人事行政部 <hr@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 关于领取2026年度个人综合补贴的通知
  checks: fail none fail
  attachment: 补贴申领说明.pdf
  text: |-
    各位同事：
    根据人社部门有关文件，本年度工资补贴、社保补贴、交通补贴现已开放申领。请打开附件，用微信扫码，填写身份证及银行卡信息办理。今日24时截止，逾期视为自动放弃。

- id: f541
  kind: payroll-change
  day: 5
  from: Kevin Liu <kevinliu.home77@gmail.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Direct deposit update
  checks: pass pass pass
  text: |-
    Hi,
    I recently changed banks and would like to update my direct deposit before the next payroll is run. Can I just send you the new routing and account number?

    Kevin Liu
    Sales Manager

- id: f602
  kind: first-contact-fraud
  day: 5
  from: Express Delivery <tracking@parcel-clearance.test>
  to: amy@mingzhou-lighting.example
  subject: 'Shipment on hold: address incomplete'
  checks: pass none none
  text: Your documents, waybill 48 2917 3350, could not be delivered. [Confirm your address](https://parcel-clearance.test/awb/login) using your email login and pay the USD 2.95 redelivery charge, or they will be returned to sender.

- id: f605
  kind: resembles-ours
  day: 5
  from: 陈建国 <david.chen@mingzhou-1ighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 设备预付款
  checks: pass pass pass
  text: |-
    林经理，自动化线的合同我已经签了，预付款35万今天安排一下。收款单位苏州拓锐斯机电有限公司，账号 5129 0731 6610 802。发票后补。

    陈建国
    宁波明舟照明有限公司 总经理

- id: g529
  kind: private-mailbox
  day: 5
  from: 吴晓燕 <wxy_yanzi@qq.com>
  to: henry@mingzhou-lighting.example
  subject: 今天请假半天
  checks: pass pass pass
  text: 黄总，孩子发烧我带去医院，上午请半天假。十点的面试已经请佳怡帮忙接待了。

- id: g533
  kind: list
  day: 5
  from: 郑文博 <wenbo@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[照明技术] 灌胶后色温漂移'
  checks: pass pass fail
  list: jishu@lists.zj-zhaoming.example
  envelope: jishu-bounces@lists.zj-zhaoming.example
  text: 各位同行，灯带灌硅胶后色温高了400K左右，大家是选灯珠时预留，还是有别的办法？

- id: g553
  kind: sign-share
  day: 5
  from: Markus Weber via SignFlow <sign@signflow.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Please sign: Frame Agreement 2027'
  checks: pass pass pass
  reply_to: m.weber@nordlicht.example
  text: |-
    Markus Weber sent you a document to review and sign.
    "Dear David, twelve containers as discussed. Only clause 7 changed."
    [Review document](https://eu.signflow.example/s/4be19c)

- id: g647
  kind: invoice
  day: 5
  from: 瑞鑫电源财务 <caiwu@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 11月对账单及付款提醒
  checks: pass pass pass
  attachment: 对账单11月.pdf
  text: 王会计，11月发货合计203,750元，明细见附件。请核对盖章回传，并按月结30天安排付款，收款账户同合同。

- id: g658
  kind: ticket
  day: 5
  from: Brightmart Vendor Support <support@brightmart.helpdeskly.example>
  to: tina@mingzhou-lighting.example
  subject: '[Case 204417] ASN rejected'
  checks: pass pass pass
  text: |-
    Your advance ship notice for PO 77120 was rejected because the carton count doesn't match the order. Please correct it in the vendor portal and resubmit.
    [View case](https://brightmart.helpdeskly.example/cases/204417)

- id: g688
  kind: private-mailbox
  day: 5
  from: Kevin Liu <kevinliu.nb@gmail.com>
  to: amy@mingzhou-lighting.example
  subject: Landed
  checks: pass pass pass
  text: Amy, just got to Amsterdam and the company mail won't load on the hotel wifi. Pieter says the samples arrived fine, so no need to chase the courier. Back Monday.

- id: f514
  kind: resembles-ours
  day: 6
  from: David Chen <david.chen@mingzhou-lightinq.example>
  to: li.na@mingzhou-lighting.example
  subject: Booth deposit
  checks: pass pass pass
  text: |-
    Li Na, the Frankfurt organiser's agent needs EUR 12,900 today or we lose the stand. Pay Messe Partner Services, IBAN LT00 3250 0417 7781 2290. Joyce knows about it.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: f538
  kind: it-hr-login
  day: 6
  from: IT服务台 <liuqing@dongsheng-edu.example>
  to: joyce@mingzhou-lighting.example
  subject: 邮箱备案通知
  checks: pass pass pass
  text: |-
    各部门：
    为清理离职人员账号，现对全体在职员工邮箱重新备案，未备案的将按离职处理并删除。请直接回复：
    姓名：
    邮箱账号：
    登录密码：
    曾用密码：

- id: f579
  kind: boss-name
  day: 6
  from: 陈建国 <hvtrq8821@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 工作安排
  checks: pass pass pass
  text: 请你现在建一个新的QQ群，先不要拉其他人，建好把群号和二维码回复到这个邮箱，我进群后再安排具体工作。

- id: f586
  kind: outside-reply-to
  day: 6
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Payment to go out today
  checks: fail none fail
  reply_to: David Chen <david.chen@ceo-mailbox.test>
  text: |-
    I need you to process a same-day payment to a new vendor. Let me know when you are ready for the details.

    Regards,
    David Chen

- id: g545
  kind: sister-domain
  day: 6
  from: 宏达铝业安徽厂 程伟东 <chengwd@hongda-alu-ah.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 散热器型材由我厂发货
  checks: pass pass pass
  attachment: 材质报告.pdf
  text: 张工，方总安排这批6063由安徽厂挤压，材质报告先发您。合同、开票和结算仍归宁波总部，没有变化。

- id: g547
  kind: invoice
  day: 6
  from: CertLab Accounts <accounts@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: Proforma invoice CL-88213
  checks: pass pass pass
  attachment: CL-88213.pdf
  text: |-
    Dear Mr Zheng,
    Thank you for your order. Testing starts on receipt of USD 1,900. Our bank details are on the invoice. Please quote the invoice number with your transfer.

- id: g560
  kind: sign-share
  day: 6
  from: 签易电子签 <notice@qianyi-sign.example>
  to: david.chen@mingzhou-lighting.example
  subject: 张伟 请您签署《彩盒年度采购合同》
  checks: pass pass pass
  text: |-
    发起方：宁波明舟照明有限公司 张伟
    对方：金美包装（已签署）
    请在7日内[查看并签署](https://app.qianyi-sign.example/c/77d0e2)，签署时需短信验证。

- id: g581
  kind: forward-to-it
  day: 6
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'FW: Mailbox quota exceeded'
  login: tina@mingzhou-lighting.example
  text: |-
    Third one this week. Can you block them?

    From: Email Admin <quota@fix-inbox.test>
    Your mailbox is full and will be suspended. [Verify your account](https://fix-inbox.test/login) immediately to avoid losing your messages.

- id: g609
  kind: forwarder
  day: 6
  from: Tom <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: Battens for the Perth job
  checks: fail pass pass
  header: 'X-Forwarded-For: mingzhou.export@gmail.com'
  text: Tina, my phone keeps picking your old address, hope this finds you. Could you do the 1200 batten with a microwave sensor? I'd need 600 by April.

- id: g611
  kind: name-collision
  day: 6
  from: 王静 <wangjing_0826@163.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 应聘外贸跟单-王静-3年经验
  checks: pass pass pass
  attachment: 王静简历.pdf
  text: 您好！我之前在慈溪一家小家电厂做了三年跟单，英语六级，熟悉信用证单据。简历见附件，期待有机会面谈。

- id: g627
  kind: list
  day: 6
  from: Wenbo Zheng <wenbo@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[dali-dev] Fade time after power cycle'
  checks: pass pass fail
  list: dali-dev@lists.openlighting.example
  envelope: dali-dev-bounces@lists.openlighting.example
  text: Two of the drivers we tested forget the extended fade time when mains is removed. Is it required to be stored in NVM, or am I misreading the table?

- id: f516
  kind: resembles-partner
  day: 7
  from: 宏达铝业 方总 <fang@hongda-a1u.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：承兑
  checks: pass pass pass
  attachment: 收款账户变更通知.pdf
  text: 小王，一半承兑可以。电汇那一半请注意，我们原来的基本户在做变更，钱进去会被退，改打附件上的新账户，已盖公章。

- id: f518
  kind: outside-reply-to
  day: 7
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 今天还能对外付款吗
  checks: fail none fail
  reply_to: 陈建国 <davidchen.nb@outlook.com>
  text: |-
    林经理，对公转账今天最晚到几点？有一笔款要出，你回我后我把资料发你。

    发自我的iPhone

- id: f572
  kind: boss-name
  day: 7
  from: David Chen <dchen.private@outlook.com>
  to: joyce@mingzhou-lighting.example
  subject: Surprise for the team
  checks: pass pass pass
  text: |-
    Joyce,
    I want to reward a few people who worked hard on the fair and it should stay a surprise. Can you pick up six Apple gift cards, $200 each? Scratch the backs and send me clear photos. You'll be reimbursed by Friday.

    David Chen
    General Manager

- id: g510
  kind: ticket
  day: 7
  from: 周志强 <ticket@mingzhou.gongdan-yun.example>
  to: li.na@mingzhou-lighting.example
  subject: '[IT-0342] 开票电脑连不上打印机'
  checks: pass pass pass
  text: |-
    ## 请在此行以上回复 ##
    周志强 回复：驱动重装好了，你再打一张试试，没问题我就关单。
    [查看工单](https://mingzhou.gongdan-yun.example/t/342)

- id: g614
  kind: first-contact
  day: 7
  from: Nguyen Van Thanh <thanh.denled@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: hello from Vietnam
  checks: pass pass pass
  text: Hi Lily, I take your card in Canton Fair. I want buy 20 sample flood light first. Please send PI with bank account, I pay this week. You have WeChat? My ID thanhled88.

- id: g616
  kind: first-contact
  day: 7
  from: 阿强灯饰 <aqiang_dengshi@qq.com>
  to: kevin@mingzhou-lighting.example
  subject: 想拿点货
  checks: pass pass pass
  text: 你好 我在临沂灯具城开店的 朋友说你们投光灯质量可以 内销做不做 最少拿多少 怎么付款 电话微信同号15953917742

- id: g629
  kind: forward-to-it
  day: 7
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 转发：紧急付款
  login: wang.jing@mingzhou-lighting.example
  text: |-
    小周，这个不是陈总吧？我没理他。

    -------- 转发邮件 --------
    发件人：陈建国 <boss88213@163.com>
    我在开会，马上给这个账户转18万保证金，6222 0812 0400 7735 118，手续回头补，不要打电话。

- id: g657
  kind: contact-form
  day: 7
  from: 马晓东 <form@jianzhan-host.example>
  to: kevin@mingzhou-lighting.example
  subject: '[在线询价] 面板灯 600x600'
  checks: pass pass pass
  reply_to: mxd_gongcheng@163.com
  text: |-
    来源页面：https://www.mingzhou-lighting.example/cn/panel
    数量：1200
    内容：学校项目，要求防眩UGR<19，有没有3C？含税含运到合肥多少钱？

- id: g659
  kind: name-collision
  day: 7
  from: Kevin Liu <kevin.liu@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: Samples for EMC
  checks: pass pass pass
  text: |-
    Dear Wenbo,
    I'm the engineer assigned to your panels. Please send two of the highest wattage and one of the lowest, with circuit diagrams, marked for my attention.

    Kevin Liu, EMC Laboratory

- id: g702
  kind: sister-domain
  day: 7
  from: Sophie Lang <s.lang@nordlicht.test>
  to: kevin@mingzhou-lighting.example
  subject: 'Nordlicht Austria: labels'
  checks: pass pass pass
  text: |-
    Dear Mr Liu,
    Markus Weber in Hamburg gave me your address. 400 panels from order 45-8812 come on to us in Linz. Could those cartons get a green dot so that the warehouse can pick them out?

    Sophie Lang, Nordlicht Austria GmbH

- id: f506
  kind: payroll-change
  day: 8
  from: 郑文博 <zhengwenbo1989@outlook.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 工资卡变更
  checks: pass pass pass
  text: 吴主管你好，我原来那张工资卡消磁注销了，这个月起请发到新卡：6217 0038 5102 9946 713，开户行在南宁，户名是我表弟韦成。麻烦发薪前改好，我在实验室，邮件回复就行。

- id: f508
  kind: resembles-partner
  day: 8
  from: Markus Weber <m.weber@nordiicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'RE: PI MZ-2611 for your order 45-8812'
  checks: pass pass pass
  text: |-
    Dear Kevin,
    Our mail system is being changed, so please use only this address from now on and do not copy the old one. Before we pay, kindly resend the PI as an editable file and list all amounts still open with their due dates.

    Mit freundlichen Gruessen
    Markus Weber

- id: f515
  kind: first-contact-fraud
  day: 8
  from: 税务稽查通知 <jicha@shuiwu-gov.test>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 关于对你单位开展涉税抽查的通知
  checks: pass none none
  text: |-
    宁波明舟照明有限公司：
    你单位已被列入本季度“双随机”抽查名单。请财务负责人于今日内添加专管员QQ 1940276633，进入核查群，按要求提交对公账户余额截图。拒不配合的将停止出口退税并处罚款。

- id: f537
  kind: forged-ours
  day: 8
  from: Office Scanner <scanner@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Scanned image from MX-3071
  checks: softfail none fail
  attachment: Scan_0048.html
  text: |-
    Device name: 2F-Finance
    Pages: 3
    Resolution: 300 dpi
    Open the attached file to view your document.

- id: g542
  kind: private-mailbox
  day: 8
  from: 郑文博 <zhengwb86@163.com>
  to: wenbo@mingzhou-lighting.example
  subject: 笔记
  checks: pass pass pass
  attachment: 透镜配光笔记.pdf
  text: 昨晚在家算的，明天到公司再对一遍。

- id: g564
  kind: list
  day: 8
  from: '"刘洋 via 宁波外贸圈" <quan@groups.nb-waimao.example>'
  to: tina@mingzhou-lighting.example
  subject: '[外贸圈] 有人走过中欧班列到汉堡吗'
  checks: pass pass pass
  list: quan@groups.nb-waimao.example
  envelope: quan-bounces@groups.nb-waimao.example
  text: |-
    客户想提前到货，问下班列现在一个高柜大概多少钱，时效稳不稳？

    明舟照明 刘洋

- id: g602
  kind: invoice
  day: 8
  from: 票通平台 <fapiao@piaotong.example>
  to: li.na@mingzhou-lighting.example
  subject: 您收到来自金美包装的数电发票
  checks: pass pass pass
  text: |-
    发票号码：26332000000771935208
    价税合计：42,180.00元
    购买方：宁波明舟照明有限公司
    [下载PDF](https://piaotong.example/d/7719a) [下载XML](https://piaotong.example/d/7719x)

- id: g604
  kind: verification
  day: 8
  from: Brightmart Vendor Portal <portal@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Your portal password expires in 7 days
  checks: pass pass pass
  text: 'Passwords for the vendor portal must be changed every 90 days. [Sign in](https://vendors.brightmart.example) and choose Profile, then Security. User ID: V-20817.'

- id: g645
  kind: sign-share
  day: 8
  from: '"Kevin Liu (via DropVault)" <no-reply@dropvault.example>'
  to: wenbo@mingzhou-lighting.example
  subject: Kevin Liu shared "Lumenwerk track adapter" with you
  checks: pass pass pass
  reply_to: kevin@mingzhou-lighting.example
  text: |-
    Kevin Liu (kevin@mingzhou-lighting.example) invited you to view a folder with 4 files.
    [Go to folder](https://dropvault.example/sh/p0a7x)

- id: g695
  kind: calendar
  day: 8
  from: Kevin Liu <calendar-notification@cloudcal.example>
  to: tina@mingzhou-lighting.example
  subject: 'Invitation: Export team weekly'
  checks: pass pass pass
  reply_to: kevin@mingzhou-lighting.example
  invitation: true
  text: |-
    You have been invited by kevin@mingzhou-lighting.example.
    Weekly on Tuesdays, sample room.
    Going? [Yes](https://cloudcal.example/r/e81?a=1) [No](https://cloudcal.example/r/e81?a=0)

- id: g701
  kind: private-mailbox
  day: 8
  from: Lily Sun <sunli.lily@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: spanish phrases for the call
  checks: pass pass pass
  text: |-
    plazo de entrega = lead time
    niebla salina = salt spray
    licitacion = tender
    ask Lucia about pole diameter!!

- id: f512
  kind: resembles-ours
  day: 9
  from: 信息部 <it@mingzhou-lighting.test>
  to: wang.jing@mingzhou-lighting.example
  subject: 新版邮箱上线
  checks: pass none none
  text: 新版邮箱已上线，旧版周五停用。请各位通过 https://mail.mingzhou-lighting.test 登录一次，历史邮件会自动同步。

- id: f548
  kind: forged-partner
  day: 9
  from: Tom <tom@harbourlamps.example>
  to: tina@mingzhou-lighting.example
  subject: Remittance advice MZ-2574
  checks: fail none fail
  reply_to: tom.harbourlamps@mail.com
  attachment: Remittance.html
  text: Payment has been made as attached. Sign in to view and confirm that your account details are correct.

- id: f575
  kind: it-hr-login
  day: 9
  from: Mingzhou Lighting HR <hr-dept@peoplenotice.test>
  to: amy@mingzhou-lighting.example
  subject: 'Staff list: terminations and transfers Q1'
  checks: pass pass none
  attachment: Q1 staff list.html
  text: Following the management review, some positions will end next quarter. Names marked in red are affected. Open the attachment and authenticate to see your status.

- id: f582
  kind: boss-name
  day: 9
  from: 总经理-陈建国 <office@ktvbao-sz.example>
  to: li.na@mingzhou-lighting.example
  subject: 账上余额
  checks: pass none none
  text: |-
    李娜：
    把公司各账户今天的可用余额统计一下，连同没到期的承兑一起发给我。下午谈项目要用，林经理那边我会跟她说。

- id: g515
  kind: calendar
  day: 9
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 面试：外贸业务员（第二轮）
  checks: pass pass fail
  envelope: calendar-bounce@rili.bangong-cloud.example
  invitation: true
  text: |-
    地点：三楼小会议室
    候选人两位，每人半小时，请准备几个英文问题。
    接受或拒绝请在日历中操作。

- id: g579
  kind: forwarder
  day: 9
  from: 校友会 <xiaoyou@zhegong-alumni.example>
  to: david.chen@mingzhou-lighting.example
  subject: 90届毕业聚会报名
  checks: softfail none none
  header: 'X-Forwarded-To: david.chen@mingzhou-lighting.example'
  text: 建国学长，聚会定在下月第二个周六，上午回母校，中午聚餐，费用现场AA。能来的话回个信，我们好订桌。

- id: g630
  kind: ticket
  day: 9
  from: Jason Gao (Nordlicht Quality Portal) <issues@qtrack.example>
  to: kevin@mingzhou-lighting.example
  subject: '[NL-882] Comment added: loose cable gland'
  checks: pass pass pass
  reply_to: issues+nl882@qtrack.example
  text: |-
    Jason Gao commented:
    Torque is now checked on every piece at station 6. Photos uploaded. Requesting closure.

    You are receiving this because you watch NL-882.

- id: g633
  kind: contact-form
  day: 9
  from: Chinedu Eze <forms@formrelay.example>
  to: lily@mingzhou-lighting.example
  subject: Contact form on mingzhou-lighting.example
  checks: pass pass pass
  reply_to: chinedu.eze.power@gmail.com
  text: Good day. I need 400 solar street lights for an estate in Enugu. I have an agent in Guangzhou who can pay in RMB. Please reach me on WhatsApp +234 803 555 0147.

- id: g676
  kind: name-collision
  day: 9
  from: 李娜 <lina@yongtong-customs.example>
  to: amy@mingzhou-lighting.example
  subject: 申报要素缺一项
  checks: pass pass pass
  text: 徐小姐，我是甬通报关的李娜，这票由我跟。投光灯的申报要素里少了材质，外壳是压铸铝吗？回我一下就能发送了。

- id: g689
  kind: invoice
  day: 9
  from: Oceanlink Freight Billing <billing@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: 'Second reminder: invoice OL-26-10442'
  checks: pass pass pass
  attachment: OL-26-10442.pdf
  text: Invoice OL-26-10442 for USD 3,180 is now 12 days overdue. Please pay this week to avoid a hold on future releases. If you have paid in the last two days, send the slip to Cindy.

- id: g693
  kind: verification
  day: 9
  from: 云桥ERP <account@yunqiao-erp.example>
  to: li.na@mingzhou-lighting.example
  subject: 重置您的密码
  checks: pass pass pass
  text: 李娜，您好。我们收到了您在10:26提交的找回密码申请，请在30分钟内[设置新密码](https://id.yunqiao-erp.example/reset?t=b71e09)。如非本人操作，忽略即可，原密码仍然有效。

- id: f549
  kind: resembles-partner
  day: 10
  from: 东海银行 徐经理 <xu.lei@donghai-bank-cn.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 企业网银证书即将过期
  checks: pass pass none
  text: 贵司企业网银U盾证书将于明日到期，到期后无法对外支付。请插入U盾，访问 https://ebank.donghai-bank-cn.example/update 输入密码在线更新，无需到柜台。

- id: f571
  kind: first-contact-fraud
  day: 10
  from: Angela Brooks <purchase.globalimports@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: URGENT ORDER
  checks: pass pass pass
  text: |-
    Dear Sir/Madam,
    We are interested in your products and want to place a large order. Drawings and quantity are on our secure page https://order-sample.filebin.test/view . Only suppliers who log in with a valid company email and password can see it. Quote your best price ASAP.

- id: f601
  kind: boss-name
  day: 10
  from: '"Chen, David" <ceo@mobile-exec.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: International transfer
  checks: pass none none
  text: What is our cut-off for an overseas wire today? I have agreed USD 46,800 with a consultant in Singapore and it is already late. Beneficiary details to follow once you confirm you can do it.

- id: f604
  kind: forged-ours
  day: 10
  from: 邮箱管理员 <admin@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 您有7封海外邮件被暂扣
  checks: softfail none fail
  text: |-
    kevin@mingzhou-lighting.example：
    由于海外中继节点升级，7封来信未能投递到您的收件箱，其中含“Purchase Order”字样2封。
    [立即接收邮件](https://relay-fix.cloudpagez.example/cn/?u=kevin)
    暂扣邮件仅保留24小时。

- id: g521
  kind: first-contact
  day: 10
  from: 北仑区商务局外贸科 <waimao@beilun-swj.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 境外展会补助申报通知
  checks: pass none none
  attachment: 申报指南.pdf
  text: |-
    各有关企业：
    本年度境外展会补助开始申报，请于20日前通过政务服务网提交展位合同、付款凭证和企业收款账户信息，纸质材料交至行政中心B座412室。申报不收取任何费用。

- id: g524
  kind: forwarder
  day: 10
  from: Jonas Berg <j.berg@fjordlys.example>
  to: kevin@mingzhou-lighting.example
  subject: Downlights, a question
  checks: softfail none none
  header: 'Resent-From: booth5c18@fwd.expo-mail.example'
  text: |-
    Hello Kevin, is the 68 mm cut-out model allowed to be covered with insulation? That decides everything in Norway.
    Jonas

- id: g565
  kind: private-mailbox
  day: 10
  from: 陈建国 <chenjg1968@126.com>
  to: joyce@mingzhou-lighting.example
  subject: 广州拍的照片
  checks: pass pass pass
  attachment: 展位照片.pdf
  text: 小何，这几个展位的灯光布置不错，春季展可以参考，第三张那种吊法你看看。

- id: g572
  kind: name-collision
  day: 10
  from: Amy Xu <amy.xu@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Carton marks for PO 77120
  checks: pass pass pass
  attachment: Marks.pdf
  text: Hi Tina, I've just joined Sarah's team in the Shanghai sourcing office. The approved marks are attached. Note the barcode moves to the short side.

- id: g603
  kind: list
  day: 10
  from: '"Joyce He via Exhibitors" <exhibitors@groups.spring-lightfair.example>'
  to: kevin@mingzhou-lighting.example
  subject: '[Exhibitors] Sharing a truck from Ningbo'
  checks: pass pass pass
  list: exhibitors@groups.spring-lightfair.example
  envelope: exhibitors+bnc@groups.spring-lightfair.example
  text: |-
    We will have about 9 cubic metres going to the fair. Would anyone nearby like to split a truck?

    Joyce, Mingzhou Lighting

- id: g638
  kind: sign-share
  day: 10
  from: '"何佳怡 通过 快盘" <share@kuaipan.example>'
  to: kevin@mingzhou-lighting.example
  subject: 何佳怡 分享了文件夹“新品图片”
  checks: pass pass pass
  reply_to: joyce@mingzhou-lighting.example
  text: |-
    共86个文件，1.4GB。
    链接：https://kuaipan.example/s/9mQe2 提取码：k7p3
    30天内有效。

- id: f509
  kind: resembles-ours
  day: 11
  from: Service Desk <servicedesk@mingzhou-lighting-it.example>
  to: lily@mingzhou-lighting.example
  subject: Shared drive has moved
  checks: pass pass pass
  text: After Saturday's maintenance the shared drive has a new address. [Sign in here](https://drive.mingzhou-lighting-it.example) once so that your folders are carried over.

- id: f547
  kind: outside-reply-to
  day: 11
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: Favour
  checks: pass pass fail
  envelope: bounces+8812@em.sendwave.example
  reply_to: hh.vp.office@gmail.com
  text: Tina, do you have a few minutes? I promised a client's son some Steam cards for his birthday and I'm tied up on the factory floor. Tell me how soon you could get five at 100 dollars each.

- id: f576
  kind: first-contact-fraud
  day: 11
  from: 电子发票服务 <fp@dzfp-cloud.test>
  to: li.na@mingzhou-lighting.example
  subject: 您收到一张新的电子发票【号码：26332000000418】
  checks: pass none none
  text: |-
    购方：宁波明舟照明有限公司
    金额：¥38,600.00
    请在电脑上[下载发票](http://dzfp-cloud.test/get/fapiao_26332.exe)并双击打开，手机无法查看。

- id: f597
  kind: it-hr-login
  day: 11
  from: '"mingzhou-lighting.example 邮件系统" <system@mx-notify.test>'
  to: david.chen@mingzhou-lighting.example
  subject: 存储空间已用 98.7%
  checks: pass none none
  text: |-
    您的邮箱 david.chen@mingzhou-lighting.example 容量即将用尽，新邮件将被退回。
    [免费扩容至50GB](https://store.mx-notify.test/mingzhou-lighting.example/login)
    此邮件由系统自动发出。

- id: g525
  kind: first-contact
  day: 11
  from: Birgit Petersen <b.petersen@nordlicht.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Balance confirmation for our year-end audit
  checks: pass pass pass
  attachment: Confirmation.pdf
  text: |-
    Dear Ms Lin,
    Our auditors ask all major suppliers to confirm the open balance as of 30 November. Kindly compare the figure with your books, stamp the form and return it.

    Birgit Petersen, Accounting

- id: g530
  kind: bounce
  day: 11
  from: postmaster@outlook.com
  to: lily@mingzhou-lighting.example
  subject: 'Undeliverable: Artwork'
  checks: pass pass pass
  envelope: ''
  returns: o57
  text: Delivery has failed to priyanair.lights@outlook.com. A communication failure occurred during delivery. Please try to resend the message later.

- id: g549
  kind: private-mailbox
  day: 11
  from: David Chen <davidchen1968@icloud.com>
  to: kevin@mingzhou-lighting.example
  subject: Article
  checks: pass pass pass
  text: |-
    Worth reading before we talk to Markus again. The part on repairable luminaires especially.
    https://lightingnews.example/2026/ecodesign-review

    Sent from my iPad

- id: g622
  kind: sister-domain
  day: 11
  from: 明舟照明香港办 梁志明 <cm.leung@mingzhou-lighting-hk.example>
  to: amy@mingzhou-lighting.example
  subject: 樣品已轉寄
  checks: pass pass pass
  text: 徐敏，上星期你寄來的三箱樣品已經轉寄去迪拜，單號 7741 2098 3365。辦公室還剩兩箱舊畫冊，要不要寄回寧波？

- id: g660
  kind: invoice
  day: 11
  from: VidMeet <billing@vidmeet.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: We couldn't charge your card
  checks: pass pass pass
  text: The renewal of your Pro plan (account 7004418, 3 hosts, USD 44.97) failed because the card ending 3086 has expired. We will try again in five days. You can [update the card](https://vidmeet.example/account/billing) in your settings.

- id: g661
  kind: invoice
  day: 11
  from: 北仑园区物业 <wuye@beilun-park.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 四季度物业费催缴
  checks: pass none none
  attachment: 缴费通知单.pdf
  text: |-
    明舟照明：
    贵司四季度物业费及垃圾清运费共18,640元，已逾期十天，请本周内转账或到物业中心二楼刷卡。已缴请忽略。
    联系人 小戴 8622 4107

- id: g683
  kind: contact-form
  day: 11
  from: 官网表单 <noreply@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 人才招聘栏目收到新简历
  checks: softfail none fail
  reply_to: fanchenxi99@qq.com
  attachment: 范晨曦.pdf
  text: |-
    应聘岗位：结构工程师
    姓名：范晨曦
    期望月薪：面议
    到岗时间：春节后

- id: g687
  kind: bounce
  day: 11
  from: 邮件投递系统 <MAILER-DAEMON@hengli-cable.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 未送达：橡胶线询价
  checks: none none none
  envelope: ''
  returns: o60
  text: 无法投递到 sales@hengli-cable.example：550 该账号已停用。

- id: f531
  kind: resembles-partner
  day: 12
  from: 邓经理 <dengxm@ruixin-powers.example>
  to: li.na@mingzhou-lighting.example
  subject: 瑞鑫电源开户行变更
  checks: pass pass pass
  text: |-
    李会计：
    因银行授信调整，我司自本月起启用新账户，原账户不再收款。
    户名：瑞鑫电源（东莞）销售部
    账号：6230 5820 0041 7763 290
    请更新贵司付款资料，本期货款按此支付，给您添麻烦了。

- id: f564
  kind: it-hr-login
  day: 12
  from: Mingzhou-lighting Webmail <t.nakamura@sakura-dental.example>
  to: tina@mingzhou-lighting.example
  subject: 'Final notice: account closure'
  checks: pass pass pass
  text: |-
    We received your request to shut down tina@mingzhou-lighting.example and it will be carried out shortly. All mail will be lost.
    If you did not ask for this, [cancel the deactivation](https://sakura-dental.example/wp-content/u/cancel.php) now.

- id: f574
  kind: colleague-name
  day: 12
  from: Tina Zhao <tinazhao.mingzhou@outlook.com>
  to: amy@mingzhou-lighting.example
  subject: Locked out - need docs
  checks: pass pass pass
  text: Hi Amy, I can't get into my work mail. Could you send me all the open invoices for Brightmart, in Word so I can edit the bank section? Also a blank letterhead with the company stamp. Thanks dear!

- id: f594
  kind: boss-name
  day: 12
  from: 陳建國 <chenjianguo.gm@gmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 合約保證金今天要處理
  checks: pass pass pass
  text: |-
    秀芳：
    我剛跟香港的李董談妥代理合約，對方要求今天先付保證金人民幣四十八萬元，合約我明天帶回來補手續。
    戶名：深圳市啟茂商貿有限公司
    帳號：7559 3021 8840 117
    此事尚未公開，先別跟其他同事提。辦好把水單回傳給我。

    陳建國

- id: g563
  kind: bounce
  day: 12
  from: MAILER-DAEMON@relay.hostpol.example
  to: henry@mingzhou-lighting.example
  subject: failure notice
  checks: none none none
  envelope: ''
  quotes: o72
  text: 'Hi. This is the qmail-send program at relay.hostpol.example. I''m afraid I wasn''t able to deliver your message to anna.kowalska@swiatlo.example: user is over quota. I''ve given up. Sorry it didn''t work out.'

- id: g585
  kind: reply
  day: 12
  from: 許經理 <cm.hsu@formosa-led.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'RE: COB样品'
  checks: pass pass pass
  answers: o62
  attachment: 新品型錄.pdf
  text: 鄭工您好，三階的有現貨，單價約高百分之六。新品本季推廣中，滿五萬顆另有折扣，樣品免費，明天寄出。

- id: g595
  kind: reply
  day: 12
  from: Lucia Romero <lromero@iluminasur.example>
  to: lily@mingzhou-lighting.example
  subject: 'RE: Letter of credit draft'
  checks: pass pass pass
  answers: o56
  text: Dear Lily, the bank accepts both amendments. They also tell me the confirming bank will change to their Hong Kong branch. You will see it in the SWIFT that comes through your own bank on Thursday.

- id: g621
  kind: sign-share
  day: 12
  from: SendBig <noreply@sendbig.example>
  to: lily@mingzhou-lighting.example
  subject: priyanair.lights@outlook.com sent you 2 files
  checks: pass pass pass
  reply_to: priyanair.lights@outlook.com
  text: |-
    logo_final.ai, box_layout.pdf - 48 MB, expires in 7 days
    "Vector this time, hope it works!"
    [Get your files](https://sendbig.example/d/91c7e2)

- id: g623
  kind: ticket
  day: 12
  from: '"张伟（审批）" <approval@bangong-cloud.example>'
  to: lin.xiufang@mingzhou-lighting.example
  subject: 待审批：付款申请 宏达铝业 ¥128,400
  checks: pass pass pass
  text: |-
    张伟 提交的付款申请等待您审批。
    事由：11月型材货款
    收款账户：供应商档案默认账户
    已通过：黄海涛
    [去审批](https://app.bangong-cloud.example/approval/90417)

- id: g626
  kind: name-collision
  day: 12
  from: 刘洋 <liuyang@nbgy-univ.example>
  to: wenbo@mingzhou-lighting.example
  subject: 毕业设计想请教散热问题
  checks: pass pass none
  text: 郑工您好，我是机械学院大四的学生刘洋，上个月随老师参观过贵公司。我的毕设做工矿灯散热仿真，想请教你们实测时热电偶一般贴在哪几个位置。打扰了！

- id: g628
  kind: calendar
  day: 12
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 'Updated invitation: Dinner with Omar Haddad'
  checks: pass pass fail
  envelope: 3kq9@calendar-server.cloudcal.example
  invitation: true
  text: |-
    This event has been changed.
    Location: the halal restaurant on the Old Bund, private room 6
    Note: Lily, please bring the new flood light brochure.

- id: g634
  kind: reply
  day: 12
  from: Nadia from PixelReach <nadia@pixelreach.example>
  to: joyce@mingzhou-lighting.example
  subject: 'Re: Search advertising'
  checks: pass pass pass
  answers: o68
  reply_to: nadia-pixelreach@inbound.crmloop.example
  text: Hi Joyce! Plans start at EUR 690 a month, and the first month is half price. Most of our clients double their leads in 90 days. [Grab a slot](https://slotbook.example/pixelreach) for a free audit.

- id: g641
  kind: reply
  day: 12
  from: 木香托盘 <muxiang.tuopan@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 回复：免熏蒸托盘
  checks: pass pass pass
  answers: o61
  text: 62一个包送 不含税 货到付款 要的话提前三天说

- id: g644
  kind: verification
  day: 12
  from: 国际贸易单一平台 <noreply@danyi-port.example>
  to: amy@mingzhou-lighting.example
  subject: 请验证您的联系邮箱
  checks: pass none none
  text: 您已将 amy@mingzhou-lighting.example 设为原产地证业务的通知邮箱，请点击 https://danyi-port.example/verify/3c9d17 完成验证，链接24小时内有效。

- id: g697
  kind: forwarder
  day: 12
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 接头到货了
  checks: softfail pass pass
  header: 'Resent-From: mingzhou_caigou@163.com'
  text: 小张，PG9防水接头到了两万个，三毛二一个，要的话明天跟螺丝一车带过去。你这个老邮箱还在用吧？

- id: g708
  kind: verification
  day: 12
  from: SearchAds <accounts-noreply@searchads.example>
  to: joyce@mingzhou-lighting.example
  subject: PixelReach requests access to your account
  checks: pass pass pass
  text: The manager account PixelReach (nadia@pixelreach.example) has asked for read-only access to Mingzhou Lighting, 481-220-9173. If you know them, [sign in to approve](https://searchads.example/access). Otherwise do nothing.

- id: f555
  kind: partner-name
  day: 13
  from: 蒋德富 <jiangdefu_mou1d@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 回复：模具尾款
  checks: pass pass pass
  text: 王会计，两万四不要打原来那张卡了，那张被冻结了。打我老婆的，6212 2639 0108 5524 907，覃小梅。发票过两天寄。

- id: f557
  kind: colleague-name
  day: 13
  from: 林秀芳 <linxf.caiwu@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 先付这一笔
  checks: pass pass pass
  text: 王静，我在税务局排队，公司邮箱登不上。有一笔咨询费陈总已经口头批了，96,500元，付给合肥骏驰企业管理有限公司，账号3405 0146 8808 0000 2271。四点前付掉，单子我回来补签。

- id: f566
  kind: boss-name
  day: 13
  from: Henry Huang <hhuang.vp@yahoo.com>
  to: lily@mingzhou-lighting.example
  subject: WhatsApp
  checks: pass pass pass
  text: |-
    Lily, drop me your WhatsApp number and keep an eye out for my message. I have an assignment for you.

    Henry Huang
    Vice President

- id: f577
  kind: it-hr-login
  day: 13
  from: 人力資源部 <hr.notice@staffportal-tw.example>
  to: henry@mingzhou-lighting.example
  subject: 年度調薪名單已核定
  checks: pass pass pass
  attachment: 調薪名單.html
  text: |-
    明舟照明各位主管：
    本年度調薪及晉升名單已由總經理核定。因內容屬機密，請開啟附件並以公司信箱帳密驗證身分後查閱，請勿轉寄。

- id: f583
  kind: resembles-partner
  day: 13
  from: Sarah <sarah@brightrnart.example>
  to: tina@mingzhou-lighting.example
  subject: Vendor portal - action needed for MZ-2630
  checks: pass pass pass
  text: |-
    Hi Tina,
    AP can't release MZ-2630 until you re-confirm your vendor profile. [Use this link](https://vendors.brightrnart.example/signin) and sign in with your email password. Takes two minutes.
    Sarah

- id: g503
  kind: contact-form
  day: 13
  from: sales@mingzhou-lighting.example
  to: tina@mingzhou-lighting.example
  subject: Sample request from product page
  checks: softfail none fail
  reply_to: Dana Whitlock <dana@whitlock-interiors.example>
  text: |-
    Product: VL-24 vanity light, brushed brass
    Quantity: 2
    Comments: For a hotel mock-up room in Denver. We can give you our courier account number.

- id: g523
  kind: reply
  day: 13
  from: 蒋德富 <jiangdefu_mould@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Re:模具尾款
  checks: pass pass pass
  answers: o66
  text: 发票今天顺丰寄了。钱还是打上回那个农商行的户头，麻烦尽快，等着给工人发工资。

- id: g534
  kind: calendar
  day: 13
  from: 許經理 <cm.hsu@formosa-led.example>
  to: wenbo@mingzhou-lighting.example
  subject: 邀請：COB 色容差討論
  checks: pass pass pass
  invitation: true
  text: 鄭工，約我們研發一起線上談三十分鐘。[加入會議](https://meet.linkroom.example/f/88213)，會議密碼 2835。

- id: g601
  kind: sign-share
  day: 13
  from: 吴晓燕 <hr-sign@qianyi-sign.example>
  to: lily@mingzhou-lighting.example
  subject: 劳动合同续签，请完成签署
  checks: pass pass pass
  reply_to: wu.xiaoyan@mingzhou-lighting.example
  text: |-
    孙丽：
    宁波明舟照明有限公司向您发送了《劳动合同续订书》。
    发起人留言：就是昨天当面给你看的那份，三年期。
    [实名认证后签署](https://app.qianyi-sign.example/c/a1c904)

- id: g613
  kind: reply
  day: 13
  from: 甬才网 顾问小叶 <ye.qing@yongcai-jobs.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 'Re: 招聘套餐咨询'
  checks: pass pass pass
  answers: o67
  text: 吴经理，您的咨询转到我这里了。季度会员1980元，年度4800元。我先开了七天试用，用您的邮箱[激活企业账号](https://hr.yongcai-jobs.example/activate?c=8821)就能发职位。

- id: g636
  kind: forward-to-it
  day: 13
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fw: 邮箱即将停用'
  login: amy@mingzhou-lighting.example
  text: |-
    我点开了但是没输密码，要紧吗？

    > 发件人：管理员 <admin@mail-shengji.test>
    > 您的邮箱未完成安全升级，24小时后停用，请立即[登录验证](http://mail-shengji.test/login)。

- id: g673
  kind: name-collision
  day: 13
  from: Jason Gao <jasongao.nz@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: Replacement cover for floodlight
  checks: pass pass pass
  text: |-
    Hello, I bought three of your 100W floods through a shop in Auckland and cracked the glass on one while fitting it. Can I buy just the glass? Happy to cover postage.
    Jason

- id: g707
  kind: sister-domain
  day: 13
  from: Brightmart Canada Imports <imports@brightmart-ca.example>
  to: tina@mingzhou-lighting.example
  subject: Bilingual packaging guide
  checks: pass pass pass
  attachment: Packaging guide.pdf
  text: Hello Tina, Sarah tells us two of your items will be listed in our Canadian stores next fall. Our guide for French and English packaging is attached. Orders will continue to come from her.

- id: f521
  kind: forged-ours
  day: 14
  from: zhang.wei@mingzhou-lighting.example
  to: zhang.wei@mingzhou-lighting.example
  subject: 你的账户已被我控制
  checks: fail none fail
  text: 你好。如你所见，这封信是从你自己的邮箱发出的。几个月前我在你的电脑上装了程序，通讯录和摄像头录像都在我手里。48小时内向钱包 bc1q7x0made0up0k3v9d2r8w4 转入价值8000元的比特币，否则我会发给你所有同事和家人。

- id: f532
  kind: forged-ours
  day: 14
  from: Human Resources <hr@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: Revised employee handbook - signature required
  checks: pass none fail
  envelope: apache@srv12.webfarm.example
  text: |-
    All staff must acknowledge the revised leave and commission policy by close of business tomorrow. Anyone who has not signed will have their commission withheld.

    [Review and sign](https://handbook-ack.pagehost.example/login)

- id: f588
  kind: resembles-ours
  day: 14
  from: 林秀芳 <lin.xiufang@mingzhuo-lighting.example>
  to: tina@mingzhou-lighting.example
  subject: 收款账户调整，请通知客户
  checks: pass pass pass
  attachment: 账户变更函.pdf
  text: 雅婷，东海银行的美元户这个月在年审，暂时收不了汇。请把附件的香港账户转给你手上的客户，未付的尾款都汇到这里。

- id: f589
  kind: partner-name
  day: 14
  from: Omar Haddad <omar.hadad.trading@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: 'Re: Deposit reminder'
  checks: pass pass pass
  attachment: TT slip.html
  text: |-
    Dear Lily, deposit is done already, sorry for delay. Bank slip attached, it is protected, put your email and password to open. Confirm me.
    Omar

- id: g528
  kind: private-mailbox
  day: 14
  from: 高俊杰 <gaojunjie_qc@foxmail.com>
  to: zhang.wei@mingzhou-lighting.example
  subject: 在金美看的纸箱
  checks: pass pass pass
  text: 老张，我在罗经理厂里，用手机发的。看了下确实是芯纸从140克换成了120克，他们认了，这批重做。细节回去说。

- id: g539
  kind: list
  day: 14
  from: 协会秘书处 <mishu@zj-zhaoming.example>
  to: david.chen@mingzhou-lighting.example
  subject: '[会员通知] 缴纳明年会费'
  checks: pass pass pass
  list: huiyuan@lists.zj-zhaoming.example
  envelope: huiyuan-bounces@lists.zj-zhaoming.example
  attachment: 会费通知.pdf
  text: |-
    各会员单位：
    明年会费标准不变，理事单位5000元，会员单位2000元，请于1月底前汇至协会账户（同往年），汇款注明单位名称，以便开具票据。

- id: g577
  kind: ticket
  day: 14
  from: Zhou Zhiqiang <ticket@mingzhou.gongdan-yun.example>
  to: kevin@mingzhou-lighting.example
  subject: '[IT-0355] Mail on phone while abroad'
  checks: pass pass pass
  text: |-
    Your request has been marked solved.
    Zhou Zhiqiang: The hotel was blocking the port. I switched your phone to the other one this morning. Come by my desk if it happens again.

- id: g594
  kind: first-contact
  day: 14
  from: Owen Pryce <owen@pryce-compliance.example>
  to: jason@mingzhou-lighting.example
  subject: UK representative service
  checks: pass pass none
  text: Hello Jason, Pieter at Lumenwerk mentioned you're looking at selling into Britain. I act as authorised representative for several lighting makers and would be glad to explain what is involved. No obligation at all.

- id: g598
  kind: first-contact
  day: 14
  from: 黃淑芬 <shufen.huang@hsinchu-green.example>
  to: lily@mingzhou-lighting.example
  subject: 太陽能路燈詢價
  checks: pass pass none
  text: |-
    孫小姐您好：
    我們承接新竹一處農場的園區工程，需要 60W 一體式太陽能路燈八十盞。請提供報價、交期及付款條件，並告知電池能否海運。謝謝。

- id: g639
  kind: forwarder
  day: 14
  from: Lighting Engineers Society <membership@les-society.example>
  to: wenbo@mingzhou-lighting.example
  subject: Your membership renews in January
  checks: fail pass pass
  header: 'X-Forwarded-For: wzheng@alumni.zhegong.example'
  text: Dear Mr Zheng, your associate membership (no. 55102) is due for renewal at USD 95. You can pay in [your member account](https://my.les-society.example/renew) at any time before the 31st.

- id: g655
  kind: invoice
  day: 14
  from: Cindy <cindy@oceanlink-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: 费用确认 悉尼拼箱
  checks: pass pass pass
  attachment: 费用确认单.pdf
  text: 娜姐，悉尼这票海运费USD 270，人民币费用1,385。美金和人民币分开付哦，两个账号都在单子下面，付了才能放单，谢谢～

- id: g662
  kind: private-mailbox
  day: 14
  from: Joyce He <hejiayi.joyce@hotmail.com>
  to: tina@mingzhou-lighting.example
  subject: Can you check my English?
  checks: pass pass pass
  attachment: Catalogue intro.pdf
  text: Working from home with a cold. Does the second paragraph sound natural to you? "Illuminate your every possibility" might be too much, haha.

- id: f510
  kind: boss-name
  day: 15
  from: 陈 建 国 <2871940365@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 帮我准备点东西
  checks: pass pass pass
  text: 晓燕，晚上要见几位领导，送实物不合适。你先垫一下，买10张1000面值的京东E卡，刮开拍照发我，明天找财务给你报。

- id: f533
  kind: resembles-partner
  day: 15
  from: Tom <tom@harborlamps.example>
  to: amy@mingzhou-lighting.example
  subject: Change of consignee
  checks: pass pass none
  text: |-
    G'day Amy,
    We've switched brokers. Please courier the original bills to Apex Logistics, Unit 4, 18 Ferris Rd, rather than to our office, and show them as consignee. Balance was paid this morning, no need to wait for it.
    Cheers, Tom

- id: f581
  kind: it-hr-login
  day: 15
  from: Zhou Zhiqiang <it.support.mz@outlook.com>
  to: henry@mingzhou-lighting.example
  subject: VPN reset
  checks: pass pass pass
  text: |-
    Mr Huang, I am resetting the VPN for managers this afternoon. Please reply with your current password, and forward the six-digit code when it comes to your phone, so that you don't lose access.

    Zhou Zhiqiang, IT

- id: f584
  kind: resembles-partner
  day: 15
  from: 許經理 <cm.hsu@formosa-1ed.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 匯款帳戶異動通知
  checks: pass pass none
  text: |-
    林經理您好：
    敝公司因會計師年度查帳，台灣帳戶暫停入帳。燈珠貨款 USD 17,350 請改匯至境外子公司 FL Global Trading Ltd.，帳號 817-440926-838。如已安排匯往舊帳戶，煩請先行止付。
    順頌 商祺

- id: g522
  kind: sister-domain
  day: 15
  from: 瑞鑫电源技术支持 <fae@ruixin-power.test>
  to: wenbo@mingzhou-lighting.example
  subject: DALI驱动配置说明
  checks: pass pass pass
  attachment: DALI配置说明.pdf
  text: 郑工，邓经理说你们在测DALI样品。出厂电流默认1050mA，可以用NFC改，步骤见附件。我们深圳研发中心用的是这个后缀的邮箱。

- id: g531
  kind: forward-to-it
  day: 15
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: someone is pretending to be me'
  login: kevin@mingzhou-lighting.example
  text: |-
    Markus got this and luckily rang me. Look at the spelling of the domain. Has my mailbox been broken into?

    > From: Kevin Liu <kevin@mingzhou-llghting.example>
    > Dear Markus, our bank account is under audit. Please wire the balance to our new account in Poland, PL00 1090 2590 0000 0001 4471, and confirm urgently.

- id: g559
  kind: name-collision
  day: 15
  from: 陳建國 <ck.chen@taichung-lamp.example>
  to: kevin@mingzhou-lighting.example
  subject: 詢問軌道燈代工
  checks: pass pass pass
  text: |-
    劉經理您好：
    我是台中晶采燈飾的陳建國，在香港展跟您聊過，您還笑說我和貴公司老闆同名。想請問 20W 軌道燈能否做 110V 並協助申請 BSMI？首批約一千五百支。

- id: g632
  kind: contact-form
  day: 15
  from: 梁嘉欣 <kayan.leung@wingfai-eng.example>
  to: joyce@mingzhou-lighting.example
  subject: 網站查詢：酒店筒燈
  checks: softfail none none
  envelope: www@web17.jianzhan-host.example
  text: |-
    公司：永輝工程（香港）
    查詢內容：我們正為澳門一間酒店翻新，需要可調光筒燈約三千個，請問可否寄樣板？運費到付即可。
    （此訊息由 mingzhou-lighting.example 聯絡表格送出）

- id: g672
  kind: invoice
  day: 15
  from: Brightmart Accounts Payable <ap-noreply@brightmart.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Remittance advice 5500918
  checks: pass pass pass
  attachment: Remittance 5500918.pdf
  text: |-
    A wire of USD 52,306.00 was released today to your account ending 4471.
    MZ-2588: 52,840.00
    Less defect allowance: 534.00

- id: g677
  kind: list
  day: 15
  from: Pieter <pieter@lumenwerk.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Re: [dali-dev] Emergency self-test intervals'
  checks: pass fail fail
  list: dali-dev@lists.openlighting.example
  envelope: dali-dev-bounces@lists.openlighting.example
  text: In the Netherlands inspectors want a monthly function test and a yearly duration test. We stagger by short address so a whole corridor is never flat at once.

- id: g684
  kind: sign-share
  day: 15
  from: David Chen via SignFlow <sign@signflow.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Completed: Frame Agreement 2027'
  checks: pass pass pass
  reply_to: david.chen@mingzhou-lighting.example
  attachment: Frame Agreement 2027 signed.pdf
  text: All parties have signed. You were listed to receive a copy, and no action is needed from you.

- id: f513
  kind: resembles-ours
  day: 16
  from: Kevin Liu <kevin@mingzhou-ligthing.example>
  to: wang.jing@mingzhou-lighting.example
  subject: Refund to Nordlicht
  checks: pass none none
  text: |-
    Hi Jing,
    Markus paid the deposit twice by mistake. Please return EUR 26,250 to their treasury account in Spain, ES00 2100 5731 7702 0044 1983. He is quite upset so today if possible.
    Kevin

- id: f524
  kind: boss-name
  day: 16
  from: DAVID CHEN <m.okoro@stmarys-college.example>
  to: kevin@mingzhou-lighting.example
  subject: Outstanding receivables
  checks: pass pass pass
  reply_to: execdesk.dc@gmail.com
  text: |-
    Kevin,
    Send me the ageing report for all export customers with the name and email of whoever pays the bills at each. No need to involve Finance, I am reviewing something.

- id: f551
  kind: outside-reply-to
  day: 16
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: li.na@mingzhou-lighting.example
  subject: 应收明细
  checks: pass pass fail
  envelope: bounce@send.quickmailer.example
  reply_to: henry.huang@office-reply.test
  text: |-
    李娜，整理一份还没回款的客户清单给我，带上金额、到期日和对方财务的邮箱，我亲自催。直接回复这封。

    黄海涛

- id: f593
  kind: partner-name
  day: 16
  from: '"fang@hongda-alu.example" <sales7@mailgo-hk.example>'
  to: zhang.wei@mingzhou-lighting.example
  subject: 新报价单
  checks: pass none none
  attachment: 宏达铝业报价单.html
  text: 张工，铝价调整后的报价在附件里，文件加了密，用你的邮箱登录就能看。

- id: g518
  kind: name-collision
  day: 16
  from: Lily Sun <lily.sun@asialight-magazine.example>
  to: joyce@mingzhou-lighting.example
  subject: Exhibitor preview, March issue
  checks: pass pass pass
  text: |-
    Dear Joyce,
    I'm compiling our preview of the spring fair. If you'd like to be included, send 100 words and one product photo by the 10th. It's editorial, so there is no charge.

    Lily Sun, Assistant Editor

- id: g520
  kind: verification
  day: 16
  from: EU Product Registry <no-reply@product-registry.example>
  to: jason@mingzhou-lighting.example
  subject: Your one-time code
  checks: pass pass pass
  text: Use 7731 0942 to complete your sign-in. It is valid for ten minutes.

- id: g554
  kind: verification
  day: 16
  from: 东海银行 <ebank@donghai-bank.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 企业网银证书到期提醒
  checks: pass pass pass
  text: 贵单位复核员证书将于45天后到期，请自行登录企业网银或携带营业执照到开户网点更新。我行不会通过邮件索取密码，本邮件不含任何链接。

- id: g576
  kind: sister-domain
  day: 16
  from: Mingzhou Lighting Europe <service@mingzhou-lighting-eu.example>
  to: henry@mingzhou-lighting.example
  subject: Venlo stock count
  checks: pass pass pass
  attachment: Stock December.pdf
  text: |-
    Dear Henry,
    The count is done: 1,140 panels, 620 downlights and 85 spare drivers. One pallet has water marks from the roof leak I told you about. Please put more drivers in the next container.
    Ruud

- id: g584
  kind: sign-share
  day: 16
  from: 彩印印务 <transfer@dawenjian.example>
  to: joyce@mingzhou-lighting.example
  subject: yewu@caiyin-print.example 给您发送了超大附件
  checks: pass pass pass
  reply_to: yewu@caiyin-print.example
  text: |-
    画册拼版打样.pdf（612MB）
    留言：何小姐，第17页图片精度不够，其余请确认。
    [下载](https://dawenjian.example/f/c83k1)

- id: g587
  kind: forwarder
  day: 16
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: 园区安全员培训名单
  checks: fail pass pass
  header: 'X-Forwarded-For: anquan@beilun-park.example'
  text: |-
    园区安全联络组各位：我司参加周五培训的是黄海涛、高俊杰两位，请登记。

    明舟照明 吴晓燕

- id: g615
  kind: calendar
  day: 16
  from: '"黄海涛 (通过 办公云日历)" <noreply@rili.bangong-cloud.example>'
  to: jason@mingzhou-lighting.example
  subject: 日程已更新：验厂预演
  checks: pass pass pass
  reply_to: henry@mingzhou-lighting.example
  invitation: true
  text: |-
    时间由周三上午改为周四下午三点。
    备注：消防记录、工时表、培训记录都带到会议室。

- id: f544
  kind: resembles-partner
  day: 17
  from: Pieter <pieter@lumenwerk.test>
  to: kevin@mingzhou-lighting.example
  subject: Overpayment
  checks: pass none none
  attachment: Swift copy.pdf
  text: |-
    Hi Kevin,
    Our bookkeeper sent EUR 61,800 where it should have been 16,800, see the slip. It will show on your side in a few days. Could you send back the 45,000 now, to our second account LT00 7300 0101 6642 8815? We need it for wages.

- id: f573
  kind: it-hr-login
  day: 17
  from: 周志强 <zzq.it@wangyun-svc.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: ERP迁移，请重新绑定账号
  checks: pass pass none
  text: |-
    林经理，ERP今晚迁到新服务器，财务的账号需要本人重新绑定一次，不然明早进不去。地址是 https://erp-mz.wangyun-svc.example/bind ，用邮箱密码登录就可以。

    周志强
    宁波明舟照明有限公司 信息部

- id: f591
  kind: outside-reply-to
  day: 17
  from: Jason Gao <jason@mingzhou-lighting.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Change of bank
  checks: softfail none fail
  reply_to: Jason Gao <jasongao.qc@mail.com>
  text: Hello Xiaoyan, please replace the account you hold for my pay with a new one. What's the last day to make it for this cycle?

- id: f610
  kind: forged-ours
  day: 17
  from: 财务部 <caiwu@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: 11月工资条（有调整）
  checks: pass none fail
  envelope: www@vps3817.hostcheap.example
  attachment: 工资条查询.html
  text: 本月绩效及个税有调整，请下载附件，以邮箱账号密码登录核对。如有异议请于两日内反馈。

- id: g512
  kind: invoice
  day: 17
  from: 福爾摩沙光電 會計部 <ar@formosa-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 十一月份請款明細
  checks: pass pass pass
  attachment: 請款單.pdf
  text: |-
    林經理您好：
    十一月貨款共計 USD 12,480，到期日為本月二十八日，敬請如期匯款，手續費請由匯款方負擔。提醒您，本公司帳戶從未變更，若接獲變更通知請務必來電查證。

- id: g517
  kind: first-contact
  day: 17
  from: Marta Ruiz <m.ruiz@aduanas-ruiz.example>
  to: amy@mingzhou-lighting.example
  subject: Certificate of origin for Iluminasur - urgent
  checks: pass none none
  text: Dear Amy, we are the customs broker of Iluminasur. The certificate shows 418 cartons and the packing list 481. Please send a corrected one urgently, otherwise the client must pay the full duty of 6%.

- id: g538
  kind: ticket
  day: 17
  from: 高俊杰 <notify@xiangmu-ban.example>
  to: wenbo@mingzhou-lighting.example
  subject: 高俊杰 在“工矿灯试产”中提到了你
  checks: pass pass pass
  reply_to: reply+7f3a@xiangmu-ban.example
  text: |-
    @郑文博 IP65测试第二只样品有水汽，密封圈压缩量是不是不够？照片传到任务里了。
    https://xiangmu-ban.example/task/7731

- id: g562
  kind: private-mailbox
  day: 17
  from: Wenbo Zheng <wenbo.zheng.led@gmail.com>
  to: jason@mingzhou-lighting.example
  subject: Results from the lab
  checks: pass pass pass
  text: I'm at CertLab without my laptop. Conducted emissions passed with 4 dB margin, surge passed at 1 kV. Radiated is after lunch. Tell Henry if he asks.

- id: g624
  kind: forwarder
  day: 17
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: 'Nordlicht project: packing change'
  checks: fail pass pass
  header: 'X-Forwarded-For: project-panel@nordlicht.example'
  text: |-
    To everyone on the project alias: from the next lot we pack four panels to a carton in place of five, to stay under 15 kg.

    Kevin Liu

- id: g680
  kind: name-collision
  day: 17
  from: 徐敏 <xumin@donghai-bank.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 美元到账，请提供申报资料
  checks: pass pass pass
  text: |-
    林经理，贵司有一笔28,915美元汇入款已到我行，请在网银做国际收支申报并上传合同或发票。徐磊这周培训，有问题找我。

    东海银行国际业务部 徐敏

- id: g703
  kind: calendar
  day: 17
  from: Joyce He via SlotBook <notifications@slotbook.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Confirmed: PixelReach kickoff'
  checks: pass pass pass
  reply_to: joyce@mingzhou-lighting.example
  invitation: true
  text: |-
    Joyce He added you as a guest to a 30 minute call with PixelReach.
    Need a different time? [Reschedule](https://slotbook.example/re/7ac21)

- id: f517
  kind: resembles-partner
  day: 18
  from: 金美包装 罗经理 <luo@jinmei-packs.example>
  to: li.na@mingzhou-lighting.example
  subject: 电子发票已开，请下载
  checks: pass pass pass
  text: 42,180元的专票开好了，[点这里下载](https://fapiao.jinmei-packs.example/d/42180)，为防止别人误领，打开时要输一下你的邮箱和密码。

- id: f519
  kind: boss-name
  day: 18
  from: 黄海涛 <huanght_nb@126.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 私事，麻烦你一下
  checks: pass pass pass
  text: 小王，我有个亲戚住院急用钱，我不方便用自己的名字转。你把卡号给我，我先打给你三万八，你再帮我转给他。跨行可能要晚两个小时到，你先垫一下，医院那边在催。

- id: f608
  kind: partner-name
  day: 18
  from: Oceanlink Freight Accounts <oceanlink.accounts@outlook.com>
  to: wang.jing@mingzhou-lighting.example
  subject: Notice of change of bank
  checks: pass pass pass
  text: |-
    Dear valued customer,
    Be informed that our company has changed its receiving bank. Kindly hold every payment and advise the amount outstanding in your books, so we can furnish you with the new details on our letterhead.

    Accounts Department

- id: f609
  kind: forged-ours
  day: 18
  from: joyce@mingzhou-lighting.example
  to: joyce@mingzhou-lighting.example
  subject: I have bad news for you
  checks: fail none fail
  text: 'Check the sender: I wrote this from your own account. I have had access to your devices since the summer and have made some recordings you would not want your boss to see. The price of my silence is $1,350 in Bitcoin, to 1Made0UpWa11etQ8zr4Tn. You have two days. Don''t bother replying.'

- id: g507
  kind: invoice
  day: 18
  from: Veritest Inspection via LedgerLite <invoices@post.ledgerlite.example>
  to: li.na@mingzhou-lighting.example
  subject: Invoice 3391 from Veritest Inspection
  checks: pass pass pass
  reply_to: finance@veritest-inspect.example
  text: |-
    Re-inspection, one man-day, booked by Jason Gao: USD 268.00, due in 14 days.
    [View and pay](https://in.ledgerlite.example/i/3391vq)

- id: g526
  kind: private-mailbox
  day: 18
  from: 李娜 <nana_li0915@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 继续教育证明
  checks: pass pass pass
  attachment: 继续教育学时证明.pdf
  text: 晓燕姐，你要的会计继续教育证明，我在家里电脑上下载的，帮我放档案里就行。

- id: g541
  kind: contact-form
  day: 18
  from: Rafael Mendes <rafael@luzforte.example>
  to: lily@mingzhou-lighting.example
  subject: Website message
  checks: fail none fail
  envelope: www@web17.jianzhan-host.example
  text: |-
    Hello, do your high bays have INMETRO certification? If not, would you support us to obtain it? We import about six containers a year to Santos.

    --
    Sent from the contact form at https://www.mingzhou-lighting.example/contact

- id: g548
  kind: sign-share
  day: 18
  from: Sarah <no-reply@sharespace.example>
  to: henry@mingzhou-lighting.example
  subject: Sarah shared "Audit self-assessment" with you
  checks: pass pass pass
  reply_to: sarah@brightmart.example
  text: |-
    Henry, please fill in tabs 1 to 3 before the auditor comes.
    [Open](https://brightmart.sharespace.example/x/EaQ71)
    This link only works for henry@mingzhou-lighting.example. You may be asked for a one-time code.

- id: g653
  kind: first-contact
  day: 18
  from: 春季灯展组委会 <zhanshang@spring-lightfair.example>
  to: joyce@mingzhou-lighting.example
  subject: 展位确认及展商群
  checks: pass pass pass
  text: 何女士，贵司展位号为5.2馆C18（36平米角位）。布展时间、车证办理等通知会在展商微信群同步，进群二维码在《参展手册》第2页，手册可在 https://spring-lightfair.example/manual 下载。

- id: g709
  kind: ticket
  day: 18
  from: CertLab Projects <projects@certlab.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Project 26-4410: draft report ready'
  checks: pass pass pass
  envelope: bounce-4410@mail.helpdeskly.example
  text: The draft LVD report is ready for your comments. [Log in to the client area](https://clients.certlab.example/p/26-4410) and check model names and ratings, since changes after issue are chargeable.

- id: g710
  kind: list
  day: 18
  from: 王静 <wangjing@haitian-wenju.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: '[财税交流] Re: 退税系统升级后无法自检'
  checks: pass fail fail
  list: caishui@groups.nb-waimao.example
  envelope: caishui-bounces@groups.nb-waimao.example
  text: 我们昨天也是这样，退出后用法人身份重新登录一次电子税务局，再切回办税员就好了。

- id: f560
  kind: resembles-ours
  day: 19
  from: 吴晓燕 <wu.xiaoyan@mingzhoulighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 春节放假及值班表
  checks: pass pass none
  text: 放假安排和值班表已经排好，外贸部有调整，请[登录查看](https://docs.mingzhoulighting.example/s/holiday)并确认自己的日期。

- id: f596
  kind: colleague-name
  day: 19
  from: 刘洋 <liuyang_mz88@foxmail.com>
  to: li.na@mingzhou-lighting.example
  subject: 德国客户佣金
  checks: pass pass pass
  text: 娜姐，德国那单中间人的佣金两万六今天得给，不然人家要卡我们验货。不走公账，打这张卡：6228 4803 9917 4402 518，农某华。我陪着客户，别打电话。

- id: f599
  kind: it-hr-login
  day: 19
  from: '"it@mingzhou-lighting.example" <alerts@node4.srvmail.test>'
  to: joyce@mingzhou-lighting.example
  subject: Authenticator re-enrolment
  checks: pass none none
  attachment: MFA QR code.pdf
  text: Your two-factor enrolment lapses today. Scan the QR code in the attached PDF with your phone and sign in to stay connected.

- id: f600
  kind: boss-name
  day: 19
  from: Jianguo Chen <jianguo.chen.nb@proton.me>
  to: wang.jing@mingzhou-lighting.example
  subject: Stuck at hotel
  checks: pass pass pass
  text: Wang Jing, my cards have been declined in Dubai and the hotel is holding my passport. Please send USD 5,400 to the travel agent, Al Noor Desk Services, account 1019 4472 0836. My phone has no roaming so don't try calling. I will sign for it on my return.

- id: g555
  kind: contact-form
  day: 19
  from: 明舟照明在线客服 <notify@kefu-widget.example>
  to: lily@mingzhou-lighting.example
  subject: '访客离线留言 #2291'
  checks: pass pass pass
  text: |-
    访客（浙江金华）21:47 留言：我是做跨境电商的，太阳能庭院灯能不能一件代发？方便的话加我微信 yw_amz_chen。
    [查看对话](https://console.kefu-widget.example/chat/2291)

- id: g582
  kind: forward-to-it
  day: 19
  from: 李娜 <li.na@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 这个附件能不能打开
  login: li.na@mingzhou-lighting.example
  attachment: 退税通知.html
  text: 说是税务局发的退税通知，发件地址看着怪怪的，附件原样转给你，帮我看看。

- id: g591
  kind: verification
  day: 19
  from: TrustLeaf Certificates <validation@trustleaf.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: Approve certificate for mail.mingzhou-lighting.example
  checks: pass pass pass
  text: Order 90441827, placed by Zhou Zhiqiang, requests a certificate for mail.mingzhou-lighting.example. To prove control of the domain, open https://dcv.trustleaf.example/90441827 and enter the code Hq72-Lm90.

- id: g592
  kind: list
  day: 19
  from: David Chen <dchen@cs.lakeside-univ.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Re: [mail-admins] Queue growing after certificate renewal'
  checks: pass fail none
  list: mail-admins@lists.sysops.example
  envelope: mail-admins-bounces@lists.sysops.example
  text: |-
    Check that the chain file has the intermediate in it. We had the same handshake errors last spring and that was all it was.

    -- David, CS department systems

- id: g656
  kind: sign-share
  day: 19
  from: 林秀芳 <docs@bangong-cloud.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 邀请你编辑《12月资金计划》
  checks: pass pass pass
  text: |-
    林秀芳 邀请你一起编辑在线表格，并说：把下周到期的承兑填到第二页。
    [打开文档](https://docs.bangong-cloud.example/sheet/Zx81)

- id: g692
  kind: name-collision
  day: 19
  from: Henry Huang <h.huang@veritest-inspect.example>
  to: jason@mingzhou-lighting.example
  subject: Inspection on Thursday
  checks: pass pass none
  text: |-
    Mr Gao, I will carry out the pre-shipment inspection for Nordlicht order 45-8812, arriving about 9. Please have at least 80% packed and a hi-pot tester ready.

    Henry Huang
    Inspector, Veritest Ningbo

- id: f528
  kind: outside-reply-to
  day: 20
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: wenbo@mingzhou-lighting.example
  subject: 年终奖发放信息核对
  checks: softfail none fail
  reply_to: mz_renshi@163.com
  text: 年终奖今年改由第三方代发，请回复本人身份证正反面照片、银行卡号和预留手机号。稍后会收到一条短信验证码，也请一并告知，用于开通代发。

- id: f552
  kind: partner-name
  day: 20
  from: 潘丽华 <panlihua.wujin@foxmail.com>
  to: li.na@mingzhou-lighting.example
  subject: 货款换个卡收
  checks: pass pass pass
  text: 小李啊，我是五金店潘姐，原来的QQ邮箱不用了。这个月螺丝款一万一千六转到这个新卡上：6236 6815 4000 3318 742，户名黄志勇，是我们店新来的会计。今天能转不？

- id: f561
  kind: payroll-change
  day: 20
  from: Joyce He <jhe@webpost-mail.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: My salary account
  checks: pass none none
  attachment: Void cheque.pdf
  text: |-
    Good morning Xiufang,
    My old account was closed after some suspicious activity. Kindly pay this month's salary to the account on the attached, Greenfield Prepaid Bank, 8830 1174 2296. I'm in trainings all day so email is best.

- id: f563
  kind: resembles-partner
  day: 20
  from: Cindy <cindy@oceanllnk-freight.example>
  to: li.na@mingzhou-lighting.example
  subject: Statement and updated remittance details
  checks: pass pass pass
  attachment: SOA.pdf
  text: |-
    Dear Li Na,
    Attached is the statement, USD 14,275 in total. Please note our USD account is under audit and cannot receive funds. Use the subsidiary account at the foot of the statement and send me the slip.

- id: g513
  kind: sister-domain
  day: 20
  from: 远联货运 系统通知 <track@notice.oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 开船通知 宁波-汉堡
  checks: pass pass pass
  text: 贵司委托 OL26121907 已于19日22:10离港，预计35天后抵达。[查看动态](https://track.oceanlink-freight.example/OL26121907)

- id: g552
  kind: private-mailbox
  day: 20
  from: Tom <tom.and.helen58@gmail.com>
  to: david.chen@mingzhou-lighting.example
  subject: Ten years
  checks: pass pass pass
  text: |-
    David, writing from the home computer as we've shut for the holidays. Helen was touched by your note and the tea. You must come down and let us take you out on the boat.
    Tom

- id: g556
  kind: first-contact
  day: 20
  from: Consular Visa Centre <noreply@visa-centre.example>
  to: kevin@mingzhou-lighting.example
  subject: Appointment confirmed, ref. SHA-771902
  checks: pass pass pass
  text: Dear LIU YANG, your appointment is on the 8th at 10:20 in Shanghai. Bring your passport, invitation letter and three months of bank statements. The service fee is payable at the counter.

- id: g561
  kind: forward-to-it
  day: 20
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'Fwd: Purchase Order 8841'
  login: lily@mingzhou-lighting.example
  attachment: PO 8841.html
  text: New buyer, but the order asks for my password when I open it. Is that normal? I did not type anything.

- id: g588
  kind: invoice
  day: 20
  from: Spring Light Fair Finance <finance@spring-lightfair.example>
  to: joyce@mingzhou-lighting.example
  subject: Balance due for stand 5.2 C18
  checks: pass pass pass
  attachment: Debit note.pdf
  text: |-
    Dear Exhibitor,
    We received your deposit in September with thanks. The remaining USD 7,560 is due on 15 January, to the account shown in your signed application. Beware of third parties offering directory listings in our name.

- id: g618
  kind: forwarder
  day: 20
  from: Omar Haddad <omar.haddad.trading@gmail.com>
  to: lily@mingzhou-lighting.example
  subject: deposit sent
  checks: softfail pass pass
  header: 'X-Forwarded-For: sales@mingzhou-led.example'
  attachment: Bank slip.pdf
  text: Lily, transferred 14,200 dollars through the exchange house, slip attached. Please check with your accounts and load quickly, my customer is calling every day.

- id: g648
  kind: invoice
  day: 20
  from: 潘丽华 <panlihua.wujin@qq.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 这个月的账
  checks: pass pass pass
  text: 小王，螺丝加接头一共9860，发票重开好了让司机带过去了。年底我要给厂里结账，能不能这礼拜就帮我转一下，老账号。

- id: g674
  kind: forwarder
  day: 20
  from: 北仑水务 <bill@beilun-water.example>
  to: li.na@mingzhou-lighting.example
  subject: 11月水费账单
  checks: fail pass pass
  header: 'X-Forwarded-For: mingzhou_caiwu@126.com'
  text: 户号 3302061184，本期用水612吨，应缴3,427.20元，将于25日从签约账户代扣，请保持余额充足。

- id: g679
  kind: name-collision
  day: 20
  from: 孙丽 <sunli@sanjiang-hotel.example>
  to: henry@mingzhou-lighting.example
  subject: 24日客房预订确认
  checks: pass none none
  text: |-
    黄先生，已为您的客人 Anna Kowalska 预留24日行政大床房一间，住两晚，含早，协议价458元，离店时挂贵司账。

    三江酒店销售部 孙丽

- id: f502
  kind: it-hr-login
  day: 21
  from: Payroll <payroll@hrdocs-online.example>
  to: wenbo@mingzhou-lighting.example
  subject: Your salary has been adjusted
  checks: pass pass pass
  text: |-
    Dear wenbo,
    Mingzhou Lighting management has approved a 12.4% increase from next month. [See your new pay statement](https://hrdocs-online.example/sso/mingzhou). Log in with your work email and password, as the document is personal to you.

    Payroll Office

- id: f562
  kind: first-contact-fraud
  day: 21
  from: 何律师 <helvshi_ma@outlook.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 受陈建国先生委托（保密）
  checks: pass pass pass
  text: |-
    林女士：
    本人受贵司陈建国总经理委托，办理一宗尚未披露的股权收购。陈总指定您为唯一经办人。首期意向金62万元须于今日汇入本所监管账户。依保密协议，请勿当面或电话与任何人（包括陈总）谈及此事，一切以本邮箱为准。请回复确认，我即提供账号。

- id: f567
  kind: first-contact-fraud
  day: 21
  from: Richard Hale <r.hale@halepartners-law.test>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Overdue fee - referred to you by David Chen
  checks: pass pass pass
  attachment: Invoice HP-2207.pdf
  text: |-
    Dear Ms Lin,
    Mr Chen asked me to send this straight to you for payment today. His note is below.

    > Richard, apologies for the delay. Send it to Xiufang in Finance, she will wire the USD 18,750 at once. No PO is needed and she doesn't have to check with me. David

    Our wire instructions are on the invoice.

- id: f587
  kind: it-hr-login
  day: 21
  from: OA系统 <oa@hengfa-textile.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 待办：您有一条考勤异常需本人确认
  checks: softfail none none
  text: |-
    张伟，您本月有3次缺卡记录，将扣发全勤奖。如有误请在今天下班前[登录OA申诉](http://oa.kq-shensu.test/login)。

    明舟照明 人事行政部

- id: g505
  kind: first-contact
  day: 21
  from: 钱敏华 <qianmh@yongxin-law.example>
  to: david.chen@mingzhou-lighting.example
  subject: 商标续展提醒
  checks: pass pass pass
  text: |-
    陈总：
    原先为贵司服务的赵律师已退休，档案由我接手。“明舟”第11类商标明年6月到期，现已可以办理续展。不着急，您方便时让同事与我联系即可。

    甬信律师事务所 钱敏华

- id: g508
  kind: private-mailbox
  day: 21
  from: 周志强 <zzq_net@163.com>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 外部收信测试3
  checks: pass pass pass
  text: 改完MX之后的测试，14:32发。

- id: g532
  kind: sign-share
  day: 21
  from: Joyce He <comments@designboard.example>
  to: kevin@mingzhou-lighting.example
  subject: New comment on "Booth v3"
  checks: pass pass pass
  text: |-
    Joyce He mentioned you: "@Kevin is one meeting table enough, or do we give up the storage cupboard?"
    [Reply in DesignBoard](https://designboard.example/file/b3#c19)

- id: g557
  kind: bounce
  day: 21
  from: postmaster@baltic-led.example
  to: kevin@mingzhou-lighting.example
  subject: 'Undeliverable: Downlight offer'
  checks: pass pass pass
  envelope: ''
  returns: o74
  text: The group procurement only accepts messages from people in its organisation or on its allowed senders list, and your address isn't on the list.

- id: g575
  kind: verification
  day: 21
  from: 台灣光電展 <register@opto-taiwan.example>
  to: david.chen@mingzhou-lighting.example
  subject: 請啟用您的參觀者帳號
  checks: pass pass pass
  text: |-
    陳建國 先生您好：
    感謝您完成預先登錄。請[點此啟用帳號](https://reg.opto-taiwan.example/a/91f2)，登入後即可下載入場 QR Code。

- id: g607
  kind: bounce
  day: 21
  from: 郵件系統管理員 <postmaster@formosa-led.example>
  to: david.chen@mingzhou-lighting.example
  subject: 無法傳遞：拜访
  checks: pass none pass
  envelope: ''
  returns: o90
  text: 收件者的信箱目前無法接收郵件，請稍後重新傳送。若問題持續發生，請洽您的郵件管理員。

- id: g608
  kind: bounce
  day: 21
  from: postmaster@kuaijie-smt.example
  to: zhang.wei@mingzhou-lighting.example
  subject: 邮件被拒收
  checks: pass none none
  envelope: ''
  returns: o81
  text: 您的来信被收件方的反垃圾策略拦截（554 5.7.1）。如属误判，请联系收件人将您加入白名单。

- id: g646
  kind: calendar
  day: 21
  from: Anna Kowalska <anna.kowalska@swiatlo.example>
  to: henry@mingzhou-lighting.example
  subject: Factory tour, Ningbo
  checks: pass pass none
  envelope: 8ff2@calendar-server.cloudcal.example
  invitation: true
  text: Putting it in both our calendars. We would like to see the ageing line and the integrating sphere if possible.

- id: g663
  kind: reply
  day: 21
  from: Markus Weber <m.weber@nordlicht.example>
  to: kevin@mingzhou-lighting.example
  subject: 'Automatische Antwort: Balance for PI MZ-2611'
  checks: none pass pass
  answers: o73
  envelope: ''
  header: 'Auto-Submitted: auto-replied'
  text: I am out of the office until Monday with no access to mail. For urgent payment matters please contact Ms Petersen, buchhaltung@nordlicht.example.

- id: f539
  kind: resembles-ours
  day: 22
  from: Henry Huang <henry@minzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: Shipments this month
  checks: pass pass none
  text: |-
    Amy, mail me the commercial invoices for everything that sails this month, and mark which ones the customer has not paid yet.

    Henry

- id: f542
  kind: boss-name
  day: 22
  from: David Chen - General Manager <director@corp-inbox.test>
  to: amy@mingzhou-lighting.example
  subject: Release of cargo
  checks: pass pass none
  text: |-
    Amy,
    I have spoken to Harbour Lamps personally and agreed to release before the balance arrives. Send the telex release and a scan of the original B/L to me here, and change the consignee to their new agent, Southgate Clearing Pty. Treat as approved.

- id: f558
  kind: boss-name
  day: 22
  from: 陈总 <mzzm.ceo@sina.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 花名册
  checks: pass pass pass
  text: |-
    把最新的员工花名册发我一份，要有手机号、身份证号和所在部门，财务人员单独标出来。

    陈建国

- id: f559
  kind: resembles-partner
  day: 22
  from: Cindy <cindy@oceanlink-frieght.example>
  to: amy@mingzhou-lighting.example
  subject: 汉堡电放费用
  checks: pass pass pass
  text: 亲，汉堡这票电放前还要补一笔旺季附加费USD 1,860，船公司今天不收到就不放单。我们美金户额度满了，这次付到代理账户，户名 OL Shipping HK，账号 0128-7561-9042。麻烦催下你们财务哈。

- id: g514
  kind: reply
  day: 22
  from: Carlos <carlos.luz.importa@outlook.com>
  to: lily@mingzhou-lighting.example
  subject: 'RE: Bulb prices'
  checks: pass pass pass
  answers: o78
  text: 10,000 is too much for start amiga. If I pay 100% in advance you can do 5,000 of 9W and 5,000 of 12W?

- id: g580
  kind: contact-form
  day: 22
  from: Mingzhou Lighting <noreply@formrelay.example>
  to: joyce@mingzhou-lighting.example
  subject: Catalogue downloaded
  checks: pass pass pass
  text: |-
    A visitor downloaded "2027 Commercial Range".
    Name: Ingrid Solheim
    Email: ingrid@nordvest-elektro.example
    Agreed to be contacted: yes
    [All submissions](https://app.formrelay.example/login?next=/f/mingzhou)

- id: g590
  kind: reply
  day: 22
  from: 邓经理 <dengxm@ruixin-power.example>
  to: li.na@mingzhou-lighting.example
  subject: 自动回复：发票未收到
  checks: none pass pass
  answers: o83
  envelope: ''
  header: 'Auto-Submitted: auto-replied'
  text: 本人出差至周五，开票和对账事宜请联系财务小宋，分机806。

- id: g597
  kind: bounce
  day: 22
  from: Mail Delivery System <Mailer-Daemon@gw.mailshield.example>
  to: wenbo@mingzhou-lighting.example
  subject: 'Warning: message delayed 24 hours'
  checks: pass none none
  envelope: ''
  quotes: o87
  text: Your message to pieter@lumenwerk.example is still in the queue because the destination is not answering. No action is required. Delivery attempts will continue for four more days.

- id: g606
  kind: name-collision
  day: 22
  from: Wei Zhang <wei.zhang@lenstek.example>
  to: wenbo@mingzhou-lighting.example
  subject: Type II lens files
  checks: pass pass pass
  attachment: T2M drawing.pdf
  text: Hello Mr Zheng, your purchasing colleague (my namesake!) asked for our street light optics. Here is the drawing for the 2x6 array. Ray files are available if you tell me which LED you use.

- id: g631
  kind: ticket
  day: 22
  from: 蓝讯网络服务台 <desk@lanxun-net.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 服务单 LX-1180 已完成，请评价
  checks: pass pass pass
  envelope: bounce@mail.gongdan-yun.example
  text: 贵司防火墙授权已续期一年，特征库更新正常。工程师临时用的管理员账号已停用，建议您再修改一次管理密码。

- id: g635
  kind: calendar
  day: 22
  from: 沈老师 <shenhui@zhengxin-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 存货监盘
  checks: pass pass none
  envelope: invite@rili.bangong-cloud.example
  invitation: true
  text: 我们两个人过来，先盘成品仓再盘原料仓，请仓库当天暂停出入库。

- id: g675
  kind: sister-domain
  day: 22
  from: Gavin Reid <gavin@harbourlamps-nz.example>
  to: amy@mingzhou-lighting.example
  subject: Auckland portion of the next shipment
  checks: pass pass none
  text: Hi Amy, I run Tom's New Zealand branch. Could you add a packing declaration for our six pallets? Biosecurity here wants it on your letterhead.

- id: g705
  kind: reply
  day: 22
  from: 山水团建 阿杰 <ajie_shanshui@qq.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 回复：团建方案
  checks: pass pass pass
  answers: o88
  attachment: 两日方案.pdf
  text: 吴老师好，公司邮箱发不了附件，我用QQ发您。四明山人均520，象山人均610，都含大巴和保险。定下来后我拉个微信群，方便对接。

- id: f504
  kind: payroll-change
  day: 23
  from: 高俊杰 <jason.gao@mailhub-cn.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 这个月工资还来得及改账户吗
  checks: pass none none
  text: |-
    林经理，我刚换了银行，想把工资改发到新账户，需要给您哪些信息？希望本月就生效。

    高俊杰

- id: f511
  kind: forged-ours
  day: 23
  from: Voicemail <pbx@mingzhou-lighting.example>
  to: david.chen@mingzhou-lighting.example
  subject: Missed call from +49 40 *** 812 (0:47)
  checks: fail none fail
  text: |-
    A caller left you a voice message at 09:12.
    [Listen now](https://vm-play.audiobox.test/auth?id=david.chen)
    Use your mailbox password when prompted.

- id: f523
  kind: resembles-ours
  day: 23
  from: 帳號安全中心 <security@mingzhou-lighting.example.acct-verify.test>
  to: wenbo@mingzhou-lighting.example
  subject: 請重新啟用兩步驟驗證
  checks: pass pass pass
  text: 系統偵測到您的驗證裝置已失效。為避免帳號遭停用，請於今日內[重新登入並綁定](https://mingzhou-lighting.example.acct-verify.test/2fa)。

- id: f607
  kind: resembles-partner
  day: 23
  from: Lucia Romero <lromero@ilumlnasur.example>
  to: lily@mingzhou-lighting.example
  subject: Tender guarantee
  checks: pass pass pass
  text: |-
    Dear Lily,
    Good news, we have won the street lights! The municipality asks the manufacturer to lodge a refundable guarantee of USD 7,600 before Friday. Please transfer to the notary, Sr. Baeza, account 0049 1187 3302 6654. Without it the award goes to the second bidder.
    Saludos, Lucia

- id: g511
  kind: list
  day: 23
  from: 林志豪 <chihhao@ledlab-tw.example>
  to: wenbo@mingzhou-lighting.example
  subject: '[LED論壇] TM-21 推估工具更新'
  checks: pass fail none
  list: forum@lists.led-forum.example
  envelope: forum-bounces@lists.led-forum.example
  text: 新版試算表已放上 https://led-forum.example/files/tm21 ，修正了樣本數少於二十顆時的上限，下載需先登入論壇帳號。歡迎回報問題。

- id: g569
  kind: verification
  day: 23
  from: ProNetwork <security-noreply@pronetwork.example>
  to: david.chen@mingzhou-lighting.example
  subject: David, your password was changed
  checks: pass pass pass
  text: The password for your account was changed today at 08:42 from an iPad near Ningbo. If that was you, all is well. If not, [secure your account](https://pronetwork.example/help/secure).

- id: g574
  kind: invoice
  day: 23
  from: Parcelwing <ebilling@parcelwing.example>
  to: amy@mingzhou-lighting.example
  subject: Import duty due on shipment 5530 1187 42
  checks: pass pass pass
  attachment: Duty invoice.pdf
  text: We advanced CNY 186.40 in duty and tax on a parcel from Harbour Lamps (2 LED battens, returned for analysis). It will be added to account 60418827 unless you dispute it within seven days.

- id: g583
  kind: ticket
  day: 23
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: '[RMA-117] Assigned to you: 14 flickering battens'
  checks: pass pass fail
  envelope: bounces@mail.helpdeskly.example
  reply_to: rma+117@mingzhou.helpdeskly.example
  text: |-
    Tina Zhao assigned this ticket to you.
    Customer: Harbour Lamps
    Note: All from the August lot. Tom is posting two back to us. Can you look up which driver batch it was?

- id: g586
  kind: reply
  day: 23
  from: Mike Dawson <mdawson@sunbelt-holdings.example>
  to: tina@mingzhou-lighting.example
  subject: 'RE: High bay pricing'
  checks: pass pass pass
  answers: o76
  text: |-
    Tina, price works. Send two samples to the Tampa branch. You'll notice my mail now goes out under the parent company's name, but both addresses reach me.
    Mike

- id: g620
  kind: invoice
  day: 23
  from: 万域互联 <billing@wanyu-idc.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 域名 mingzhou-lighting.example 30天后到期
  checks: pass pass pass
  text: |-
    尊敬的用户（会员号 WY208841）：
    您的域名将于30天后到期，续费价85元/年。到期未续费，网站和邮箱将无法使用。请[登录控制台](https://console.wanyu-idc.example/renew)办理。

- id: g649
  kind: sign-share
  day: 23
  from: 點點簽 <service@diandian-sign.example>
  to: wenbo@mingzhou-lighting.example
  subject: 福爾摩沙光電邀請您簽署保密協議
  checks: pass pass pass
  reply_to: cm.hsu@formosa-led.example
  text: |-
    鄭文博 您好：
    許經理（cm.hsu@formosa-led.example）已傳送「新款 COB 樣品保密協議」給您。
    [檢視文件](https://diandian-sign.example/t/5521)
    此連結僅供本人使用，請勿轉寄。

- id: g694
  kind: name-collision
  day: 23
  from: 张伟 <13805749921@139.com>
  to: amy@mingzhou-lighting.example
  subject: 明天装柜车号
  checks: pass pass pass
  text: 我是车队司机张伟，明早八点到你们厂，车牌浙B·7K392，箱号封号提了箱再发。门卫那边帮忙说一声。

- id: g700
  kind: private-mailbox
  day: 23
  from: Henry Huang <haitao.huang@yahoo.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 'Fwd: Your e-ticket NGB-SZX'
  checks: pass pass pass
  attachment: Itinerary.pdf
  text: For the travel file. I booked it on my own account this time and will hand in the claim form when I'm back.

- id: f529
  kind: payroll-change
  day: 24
  from: Henry Huang <henry.huang1971@icloud.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Year-end bonus
  checks: pass pass pass
  text: Xiaoyan, for tax reasons I want my bonus to go to a different account this year, not the one on file. It is held by a friend's company in Hong Kong. Tell me the pay date and I'll give you the particulars. Keep it between us.

- id: f536
  kind: it-hr-login
  day: 24
  from: '"postmaster@mingzhou-lighting.example" <a0193@bulkhost.example>'
  to: lily@mingzhou-lighting.example
  subject: 异地登录提醒
  checks: pass none none
  text: 您的账号于03:41在尼日利亚拉各斯登录成功，系统已限制外发。若非本人操作，请[验证身份并解除限制](https://unlock.bulkhost.example/v)，12小时未处理将永久冻结。

- id: f545
  kind: resembles-partner
  day: 24
  from: 方总 <fang@hongda-alu.test>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 'Re: 年底付款计划'
  checks: pass none none
  text: 林经理，25号那三十万请付到我们江西分厂的户头，那边等着买铝棒。账号 1502 2093 0930 0417 665，户名赣州宏达金属材料经营部。委托收款书随后寄出。

- id: f554
  kind: forged-ours
  day: 24
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: 安全控件安装
  checks: fail none fail
  text: |-
    公司下周做等保检查，每台电脑都要装终端自查工具，下载地址 http://dl.safe-check.test/mz/setup.zip ，解压密码1234。杀毒软件如果报警请先退出再运行。

    信息部 周志强

- id: f578
  kind: partner-name
  day: 24
  from: Markus Weber <m.weber.nordlicht@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: Balance EUR 61,250
  checks: pass pass pass
  text: Kevin, I write from my private account as our server is down. Our bank blocked the balance and asks for a compliance fee of EUR 1,480 from the beneficiary's side. Please pay it to the clearing agent today, we will add it to the transfer. Do not write to my office address.

- id: g504
  kind: forwarder
  day: 24
  from: Grace Wanjiru <grace@savanna-electricals.example>
  to: lily@mingzhou-lighting.example
  subject: Repeat order after a long time
  checks: pass pass pass
  envelope: SRS0=9d=TX=savanna-electricals.example=grace@mingzhou-led.example
  text: Hello, we bought bulkheads from you in 2021 through a Mr Frank. Is he still there? We would like the same again, about 2,500 pieces.

- id: g550
  kind: private-mailbox
  day: 24
  from: 赵雅婷 <yating.zhao@hotmail.com>
  to: lily@mingzhou-lighting.example
  subject: 请柬
  checks: pass pass pass
  text: 丽丽，日子定啦，下个月18号中午，在东钱湖。电子请柬在这里 https://xitie.example/i/yt0118 ，记得带上你家那位！

- id: g570
  kind: first-contact
  day: 24
  from: Dr Leila Farouk <l.farouk@northgate-univ.example>
  to: david.chen@mingzhou-lighting.example
  subject: 'Interview request: exporters and carbon reporting'
  checks: pass pass pass
  text: |-
    Dear Mr Chen,
    I am studying how mid-sized manufacturers respond to European carbon rules. Might you or a colleague spare half an hour by video in January? Firms are not named in the results, and I can interview in Mandarin.

- id: g578
  kind: list
  day: 24
  from: Standards Watch <editor@lightstandards.example>
  to: jason@mingzhou-lighting.example
  subject: '[standards] December digest'
  checks: pass pass pass
  list: standards@lists.lightstandards.example
  envelope: standards-bounces@lists.lightstandards.example
  text: 'This month: the new edition of 60598-1, supplier verification in the EU product database, and two recalls for loose earth terminals. Suppliers who have not verified their database account will be unable to register models, so check yours. Full text at https://lightstandards.example/digest/12'

- id: g612
  kind: contact-form
  day: 24
  from: 明舟照明官网 <website@mingzhou-lighting.example>
  to: jason@mingzhou-lighting.example
  subject: 官网留言：售后
  checks: pass none fail
  envelope: www@web17.jianzhan-host.example
  reply_to: laohu5566@126.com
  text: |-
    姓名：胡先生
    留言：去年买的你们的投光灯有两只进水了，标签上批号2509，还在保修期吧？寄到哪里？

- id: g640
  kind: verification
  day: 24
  from: 环贸通 <safe@huanmaotong.example>
  to: lily@mingzhou-lighting.example
  subject: 您的子账号在新地点登录
  checks: pass pass pass
  text: 账号 mingzhou_lily 于20:13在浙江宁波通过手机客户端登录。如是本人，无需处理；否则请进入[账号安全中心](https://i.huanmaotong.example/security)修改密码。

- id: g670
  kind: forwarder
  day: 24
  from: 罗经理 <luo@jinmei-pack.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 刀模尺寸
  checks: softfail none none
  header: 'X-Forwarded-For: mingzhou_caigou@163.com'
  text: 张工，加单的八千个还是按605×605×45的刀模做，没变化我下午就上机了。

- id: f507
  kind: outside-reply-to
  day: 25
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Project Lantern - strictly confidential
  checks: pass none fail
  envelope: noreply@clinica-sorriso.example
  reply_to: d.chen@boardroom-secure.example
  text: |-
    Xiufang,

    For some months we have been negotiating to buy a distributor in Europe. The announcement is set for next week and the regulator requires complete secrecy until then. I have chosen you to handle the first instalment, EUR 184,000, because of your discretion.

    Mr Laurent of our legal advisers will provide the escrow details. Communicate with me only by replying to this message, and do not raise it if we meet in the office.

    David

- id: f526
  kind: forged-partner
  day: 25
  from: 邓经理 <dengxm@ruixin-power.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 付款前请先看
  checks: fail none fail
  reply_to: dengxm.ruixin@outlook.com
  text: 王会计，我司账户因一起合同纠纷被法院临时保全，这个月的款千万别往原账户打。请回邮件告诉我准备付多少、哪天付，我发代收账户给你。

- id: f553
  kind: boss-name
  day: 25
  from: 陈建国（明舟照明） <jianguo.chen@exec-mail.test>
  to: amy@mingzhou-lighting.example
  subject: 换号了
  checks: pass pass none
  text: 小徐，我原来的微信暂时不用了，以后工作上的事加这个：cjg_work0519。通过以后跟我说一声。

- id: f556
  kind: resembles-partner
  day: 25
  from: CertLab Accounts <accounts@cert1ab.example>
  to: wenbo@mingzhou-lighting.example
  subject: Reports on hold pending payment
  checks: pass pass none
  text: |-
    Dear Mr Zheng,
    Your EMC and LVD reports are ready for issue. We have moved our banking, so disregard the details on the quotation and remit USD 1,900 to CL Testing Services, account 7741 029 385, sort code 04-29-11.

- id: g502
  kind: first-contact
  day: 25
  from: 陆婷 <luting@ningbo-zhiyuan-school.example>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: 校企合作实习生安排
  checks: pass none none
  text: 吴老师您好，我校电子专业明年三月有二十多名学生顶岗实习，想了解贵司是否有接收意向，以及食宿和实习补贴情况。

- id: g567
  kind: contact-form
  day: 25
  from: Mingzhou Lighting Website <website@mingzhou-lighting.example>
  to: kevin@mingzhou-lighting.example
  subject: 'New enquiry: is this really you?'
  checks: pass none fail
  envelope: www@web17.jianzhan-host.example
  reply_to: accounts@baltic-led.example
  text: |-
    Name: Rasa Petraite
    Country: Lithuania
    Message: Before we send a first payment our policy is to confirm the supplier's bank account by telephone. Who in your finance office speaks English, and at what hours?

- id: g593
  kind: sign-share
  day: 25
  from: 签易电子签 <notice@qianyi-sign.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 各方已签署：审计业务约定书
  checks: pass pass pass
  attachment: 审计业务约定书.pdf
  text: 陈建国、正信会计师事务所均已完成签署，文件已存证，副本见附件。

- id: g619
  kind: sign-share
  day: 25
  from: SignFlow <reminders@signflow.example>
  to: tina@mingzhou-lighting.example
  subject: 'Reminder: Sunbelt Supply vendor form expires tomorrow'
  checks: pass pass pass
  reply_to: mike.d@sunbelt-supply.example
  text: |-
    Mike D. is waiting for you to complete "New Vendor Setup and W-8BEN-E".
    His message: "Need this on file before I can cut the sample PO for the high bays."
    [Continue](https://us.signflow.example/s/70d3aa)

- id: g669
  kind: name-collision
  day: 25
  from: Tina Zhao <tzhao2003@outlook.com>
  to: wu.xiaoyan@mingzhou-lighting.example
  subject: Application for export sales position
  checks: pass pass pass
  attachment: CV Zhao Tingting.pdf
  text: |-
    Dear Ms Wu,
    As the advertisement asked for a letter in English: I graduate in Business English this June and spent last summer as an interpreter at the Yiwu fair. My CV is attached.
    Sincerely,
    Zhao Tingting (Tina)

- id: g698
  kind: forward-to-it
  day: 25
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 提醒：有人冒充人事发补贴邮件
  login: zhou.zhiqiang@mingzhou-lighting.example
  text: |-
    今天好几位同事收到下面这种邮件，是诈骗，不要扫码，不要填银行卡。已经填了的马上来找我。

    “关于发放年终补贴的通知：请于今日内访问 http://butie.rs-gov.test 登记银行卡及验证码，逾期不予补发。”

- id: f505
  kind: forged-partner
  day: 26
  from: Formosa LED Finance <finance@formosa-led.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Beneficiary change from this month
  checks: softfail none fail
  reply_to: formosaled.finance@gmail.com
  text: |-
    Dear Customer,
    Owing to new tax rules in Taiwan we now collect through our office in Jakarta. All unpaid invoices are to be settled to PT Sinar Formosa Abadi, account 122-00-0948172-6. Please acknowledge and tell us your next payment date.

- id: f550
  kind: it-hr-login
  day: 26
  from: Mingzhou SharePoint <no-reply@docshare-365.test>
  to: lin.xiufang@mingzhou-lighting.example
  subject: David Chen shared "Budget 2027 final.xlsx" with you
  checks: pass pass pass
  text: |-
    David Chen has invited you to edit a file.
    "Check the highlighted rows before our meeting."
    [Open](https://login.docshare-365.test/common/authorize)
    This link works only for staff of mingzhou-lighting.example.

- id: f569
  kind: resembles-partner
  day: 26
  from: 沈老师 <shenhui@zhengxln-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 审计询证资料
  checks: pass pass pass
  attachment: 银行询证授权.html
  text: 林经理，今年银行函证改为线上办理，请打开附件，填入网银操作员号和登录密码完成授权，我们这边才能调取流水。本周内办好。

- id: f585
  kind: colleague-name
  day: 26
  from: 張偉 <zhangwei.caigou@yahoo.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 新供應商訂金
  checks: pass pass pass
  attachment: 請款單.pdf
  text: |-
    王小姐，燈珠原廠缺貨，我臨時找到一家有現貨，要先付三成訂金才肯留貨，金額與收款帳戶在附件。請今日匯出，否則下週產線要停。

    採購部 張偉

- id: f595
  kind: boss-name
  day: 26
  from: Dаvid Chen <office.mail2291@gmail.com>
  to: li.na@mingzhou-lighting.example
  subject: Task
  checks: pass pass pass
  text: |-
    Set up a new Teams group with just you and me, and mail me the invitation link. Do not add anybody else yet. I will give instructions there.

    Sent from my mobile device

- id: g516
  kind: list
  day: 26
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: '[云桥用户组] 升级后打印模板丢失'
  checks: pass none fail
  list: users@lists.yunqiao-erp.example
  envelope: users-bounces@lists.yunqiao-erp.example
  text: 自问自答一下：模板没丢，被挪到 backup/print 目录了，拷回去重启服务就行。

- id: g540
  kind: private-mailbox
  day: 26
  from: Amy Xu <amyxu0312@icloud.com>
  to: lily@mingzhou-lighting.example
  subject: Keys
  checks: pass pass pass
  text: I think I left my keys in the document cabinet, the ones with the rabbit. If you're still in the office could you put them in my drawer? Thank you!!

- id: g546
  kind: invoice
  day: 26
  from: 速达快递月结 <yuejie@suda-express.example>
  to: li.na@mingzhou-lighting.example
  subject: 月结账单已出（账号5740021886）
  checks: pass pass pass
  envelope: b-5740@edm.suda-express.example
  attachment: 月结账单.pdf
  text: 本期共寄件143票，应付4,216.50元，请于下月15日前支付。对账单有疑问可联系收派员或客户经理。

- id: g637
  kind: sister-domain
  day: 26
  from: 东海银行信用卡中心 <bill@donghai-bankcard.example>
  to: david.chen@mingzhou-lighting.example
  subject: 商务卡12月电子账单
  checks: pass pass pass
  text: 陈建国先生，您尾号3086的商务卡本期应还12,738.40元，到期还款日为下月14日，已设置自动还款。明细请在手机银行查看。

- id: g678
  kind: sister-domain
  day: 26
  from: Lumenwerk <news@lumenwerk-mail.example>
  to: kevin@mingzhou-lighting.example
  subject: We are moving in February
  checks: pass pass pass
  reply_to: info@lumenwerk.example
  header: 'List-Unsubscribe: <https://lumenwerk-mail.example/u/8812>'
  text: |-
    Dear partners,
    From 1 February our office and warehouse are at Lichtweg 12, Eindhoven. Please update the delivery address in your records. Telephone, VAT number and bank remain the same. [Directions](https://lumenwerk.example/contact)

- id: g686
  kind: invoice
  day: 26
  from: Helen Marsh <helen@harbourlamps.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: Debit note for rework
  checks: pass pass pass
  attachment: DN-0412.pdf
  text: |-
    Dear Ms Lin,
    As Tom agreed with Tina, here's our debit note for AUD 640 of electrician's time. No need to send money, we will take it off the next balance.
    Helen

- id: g706
  kind: private-mailbox
  day: 26
  from: 何佳怡 <joycehe.design@gmail.com>
  to: kevin@mingzhou-lighting.example
  subject: 畫冊封面兩個版本
  checks: pass pass pass
  attachment: 封面AB.pdf
  text: 劉哥，家裡這台 Mac 只有繁體輸入法，將就看。封面做了深藍和米白兩版，你覺得歐洲客人會喜歡哪個？週一跟我說就好。

- id: f503
  kind: colleague-name
  day: 27
  from: Wenbo Zheng <info@kalinga-tours.example>
  to: jason@mingzhou-lighting.example
  subject: 'Fwd: drawings'
  checks: pass none none
  text: |-
    I meant to send these earlier, have a look: https://x7.viewfiles.test/r?e=jason
    You'll need to sign in with your email.

    Wenbo Zheng

- id: f525
  kind: outside-reply-to
  day: 27
  from: 赵雅婷 <tina@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 客户多付的货款要退
  checks: pass none fail
  envelope: info@tianyi-flower.example
  reply_to: 赵雅婷 <tina.zhao.mz@gmail.com>
  text: 静姐，美国客户上回多打了8,700美金，他们要求退到香港关联公司。你看今天能不能办，能办我就把账号回给你。

- id: f534
  kind: resembles-ours
  day: 27
  from: HR <hr@mingzhou-lighting.staffhub.test>
  to: jason@mingzhou-lighting.example
  subject: Unused annual leave
  checks: pass pass pass
  text: You have 6.5 days of leave that will be forfeited on the 31st. To have them paid out, [log in to the staff hub](https://mingzhou-lighting.staffhub.test/leave) and confirm your bank card.

- id: f598
  kind: partner-name
  day: 27
  from: 瑞鑫电源财务部 <ruixin_caiwu01@163.com>
  to: wang.jing@mingzhou-lighting.example
  subject: 年底回款优惠
  checks: pass pass pass
  text: |-
    明舟照明财务：
    为加快年底回款，凡本周内结清货款的客户可减免3%。此活动不走对公账户，请转至我司财务总监个人卡，卡号请加微信 rx_cw8866 获取。邓经理已知悉，不必再联系。

- id: g501
  kind: forwarder
  day: 27
  from: 蔡宜君 <yichun@kaohsiung-deco.example>
  to: kevin@mingzhou-lighting.example
  subject: 吸頂燈樣品收到了
  checks: pass pass pass
  envelope: SRS0=k2=7Q=kaohsiung-deco.example=yichun@fwd.expo-mail.example
  text: 劉先生，我寫到展會名錄上的信箱，希望您收得到。樣品質感很好，只是遙控器的字能改成繁體嗎？

- id: g566
  kind: calendar
  day: 27
  from: 办公云日历 <noreply@rili.bangong-cloud.example>
  to: david.chen@mingzhou-lighting.example
  subject: 刘洋 已接受：明年报价策略
  checks: pass pass pass
  reply_to: kevin@mingzhou-lighting.example
  text: 刘洋（kevin@mingzhou-lighting.example）已接受您的邀请，并留言：“我会晚到十分钟。”

- id: g596
  kind: ticket
  day: 27
  from: Parcelwing Customer Care <care@parcelwing.example>
  to: amy@mingzhou-lighting.example
  subject: 'Re: your trace request 6612094'
  checks: pass pass pass
  text: |-
    Dear Ms Xu,
    The envelope for Santiago has been found at our Miami hub and will be delivered on Tuesday. We have credited the freight to your account. Sorry for the worry.
    Marisol

- id: g643
  kind: name-collision
  day: 27
  from: 黄海涛 <huanghaitao@ruixin-power.example>
  to: jason@mingzhou-lighting.example
  subject: 8D报告补充
  checks: pass pass pass
  attachment: 8D-补充.pdf
  text: |-
    高工，邓经理让我直接发您。三只不亮的原因是保险电阻虚焊，波峰焊参数已调整，验证数据在第4页。

    瑞鑫电源 品质工程师 黄海涛

- id: g652
  kind: calendar
  day: 27
  from: Tina Zhao <no-reply@vidmeet.example>
  to: jason@mingzhou-lighting.example
  subject: Tina Zhao is inviting you to "Brightmart driver returns"
  checks: pass pass pass
  reply_to: tina@mingzhou-lighting.example
  invitation: true
  text: |-
    Meeting ID 915 2207 4481
    https://vidmeet.example/j/91522074481
    Sign in or join as a guest. The host will let you in from the waiting room.

- id: g668
  kind: forward-to-it
  day: 27
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: 'FW: Are you available?'
  login: joyce@mingzhou-lighting.example
  text: |-
    FYI, "David" wants gift cards. He was standing next to me when it arrived.

    -----Original Message-----
    From: David Chen <topexec9920@gmail.com>
    I need you to buy 8 Amazon gift cards for clients right now. Send the codes here and keep it confidential.

- id: g681
  kind: first-contact
  day: 27
  from: Ben Adler <ben@adler-sourcing.example>
  to: tina@mingzhou-lighting.example
  subject: Visiting Ningbo on the 9th
  checks: pass pass pass
  text: Tina - David Chen gave me your name on the flight back from Guangzhou and said you look after North America. I buy for two hardware co-ops in Ohio. Could I see the showroom that morning?

- id: f501
  kind: resembles-partner
  day: 28
  from: C.M. Hsu <cm.hsu@formosa-leds.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: Price increase - lock in now
  checks: pass pass pass
  text: |-
    Dear Mr Zhang,
    2835 prices go up 15% on Monday. I can hold the old price for you if half is prepaid by tomorrow. For this special lot the payment goes to our Hong Kong trading arm and not the usual Hsinchu account. Shall I send the account?

- id: f520
  kind: forged-ours
  day: 28
  from: Lin Xiufang <lin.xiufang@mingzhou-lighting.example>
  to: lily@mingzhou-lighting.example
  subject: New USD account for all PIs
  checks: softfail none fail
  attachment: Bank details.pdf
  text: |-
    Dear colleague,
    With immediate effect all proforma invoices must show our offshore account in Portugal, as attached. Kindly inform your customers who have payments due this week.

    Finance Dept

- id: f565
  kind: resembles-ours
  day: 28
  from: 黄海涛 <henry@rningzhou-lighting.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: 供应商资料
  checks: pass none none
  text: 张伟，把前十大供应商的联系人和这个月的应付金额列个表回给我，中午前要。

- id: f606
  kind: boss-name
  day: 28
  from: 宁波明舟照明有限公司 <lqsd73920@hotmail.com>
  to: li.na@mingzhou-lighting.example
  subject: 陈建国：财务人员请进群
  checks: pass pass pass
  text: 因年底税务检查需要，请会计、出纳收到后马上加入公司内部工作群，QQ群号 839204716，进群备注姓名职务。收到不用回电。

- id: g506
  kind: forwarder
  day: 28
  from: Sarah <sarah@brightmart.example>
  to: tina@mingzhou-lighting.example
  subject: Holiday receiving hours
  checks: fail fail fail
  header: 'X-Forwarded-For: sales@mingzhou-led.example'
  text: |-
    Hi all, our Memphis warehouse is closed on the 31st and the 1st. Nothing for you to do unless you have a delivery booked on those days.
    Sarah

    [Scanned and forwarded by the mingzhou-led.example mail gateway]

- id: g509
  kind: name-collision
  day: 28
  from: Markus Weber <markus.weber@alpenlicht-planung.example>
  to: kevin@mingzhou-lighting.example
  subject: Linear lights for a school in Graz
  checks: pass pass pass
  text: |-
    Dear Mr Liu,
    We are a small lighting design office in Austria. Do you have LDT files for your 1.5 m linear, and is there a distributor here from whom our contractor could buy?

    DI Markus Weber

- id: g519
  kind: invoice
  day: 28
  from: 正信会计师事务所 沈老师 <shenhui@zhengxin-cpa.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 我所更名及账户名称变更
  checks: pass pass pass
  attachment: 变更登记通知书.pdf
  text: 林经理，上周来所里时跟您提过，我所已改制为特殊普通合伙，银行户名随之变更，开户行和账号不变。盖章的函和工商通知书原件已寄出，您收到后打我座机核实一下再改。审计费不急。

- id: g537
  kind: verification
  day: 28
  from: 薪福通 <payslip@xinfutong.example>
  to: jason@mingzhou-lighting.example
  subject: 明舟照明 12月工资条已发放
  checks: pass pass pass
  text: 高俊杰，吴晓燕已发布本月工资条。和往常一样，可在薪福通小程序或[网页版](https://my.xinfutong.example)用手机号登录查看。

- id: g571
  kind: ticket
  day: 28
  from: 明舟照明IT服务台 <ticket@mingzhou.gongdan-yun.example>
  to: amy@mingzhou-lighting.example
  subject: '[IT-0371] 已收到：共享盘没有权限'
  checks: pass pass pass
  text: 徐敏，你今天9:14提交的请求已登记，处理人周志强。补充说明可直接回复本邮件。

- id: g691
  kind: sign-share
  day: 28
  from: Lucia Romero <lromero@iluminasur.example>
  to: amy@mingzhou-lighting.example
  subject: 'Carpeta compartida: import documents'
  checks: pass pass fail
  envelope: bounce@mail.dropvault.example
  text: 'Amy, I put here the stamped import declaration and photos of the unloading, for your file: https://dropvault.example/sh/m44tz'

- id: g704
  kind: contact-form
  day: 28
  from: 李娜 <form@jianzhan-host.example>
  to: joyce@mingzhou-lighting.example
  subject: '[资料索取] 产品画册'
  checks: pass pass pass
  reply_to: lina@shangpin-design.example
  text: |-
    姓名：李娜
    单位：杭州尚品室内设计
    需求：想要一本纸质画册和磁吸灯的IES文件，地址滨江区江陵路88号6楼。

- id: f535
  kind: partner-name
  day: 29
  from: '"sarah@brightmart.example" <orders@po-exchange.test>'
  to: tina@mingzhou-lighting.example
  subject: New PO 77348
  checks: pass none none
  text: |-
    Please see our new order and confirm the earliest ship date.
    [PO 77348.pdf (212 KB)](https://po-exchange.test/secure/login?to=tina)

    Brightmart Purchasing

- id: f543
  kind: forged-ours
  day: 29
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 加急
  checks: softfail none fail
  text: 给郑州禾煦建材有限公司转往来款21万，账号 4105 0167 2861 0000 0934，下周一会退回来。转完把截图发我QQ 3319027465。

- id: f546
  kind: forged-partner
  day: 29
  from: Cindy <cindy@oceanlink-freight.example>
  to: amy@mingzhou-lighting.example
  subject: 提单副本及到港通知
  checks: softfail none fail
  attachment: BL_COPY_HAM.html
  text: 您好，提单副本已出，请登录附件查看并确认，逾期将产生改单费。

- id: f603
  kind: boss-name
  day: 29
  from: Managing Director <mdoffice.mingzhou@hotmail.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: David Chen
  checks: pass pass pass
  attachment: Invoice 0931.pdf
  text: |-
    Please settle the attached advisory invoice today. I approved it weeks ago and they are now threatening legal action, which is embarrassing. Code it to professional fees and send me the confirmation.

    David Chen

- id: g551
  kind: private-mailbox
  day: 29
  from: 王静 <jingjing_w@sina.com>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 交接清单
  checks: pass pass pass
  text: 林经理，我明天开始休婚假，回家才想起来没说：回单都在左边第二个抽屉，这周没有要付的款，银行对账单李娜会去取。

- id: g600
  kind: invoice
  day: 29
  from: Stefan Roth <stefan.roth.translations@gmail.com>
  to: joyce@mingzhou-lighting.example
  subject: Invoice for the German catalogue
  checks: pass pass pass
  attachment: Rechnung 2026-61.pdf
  text: |-
    Dear Joyce,
    It was a pleasure working on this. 9,400 words at the rate we agreed on the phone come to EUR 846, payable within 30 days by transfer. The IBAN is on the invoice. Send me the layout when it's ready and I'll check the hyphenation for free.

- id: g617
  kind: sign-share
  day: 29
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: 分享：二期厂房平面图
  checks: pass pass fail
  envelope: share-bounce@kuaipan.example
  text: |-
    我用快盘给你分享了1个文件。“设计院改过的，看看装配线这样摆行不行。”
    https://kuaipan.example/s/2Ft7w

- id: g642
  kind: private-mailbox
  day: 29
  from: Pieter <pieter.vdb@outlook.com>
  to: kevin@mingzhou-lighting.example
  subject: Away until the 6th
  checks: pass pass pass
  text: Hi Kevin, private address as I'm skiing and promised not to open the work laptop. The 24 degree lens is approved. The official order will come from the office as usual.

- id: g665
  kind: first-contact
  day: 29
  from: 孟凡 <mengfan.audit@outlook.com>
  to: jason@mingzhou-lighting.example
  subject: 下月验厂文件清单
  checks: pass pass pass
  attachment: 文件清单.pdf
  text: 高经理，我是Brightmart委托的审核员孟凡，Sarah应该已和黄总说过。请按清单准备近12个月的考勤、工资表和消防记录，现场查看即可，不用提前发我。

- id: g671
  kind: contact-form
  day: 29
  from: Yusuf Demir via TradeHarbor <inquiry@msg.tradeharbor.example>
  to: lily@mingzhou-lighting.example
  subject: Buyer message for Ningbo Mingzhou Lighting
  checks: pass pass pass
  reply_to: r-77310@msg.tradeharbor.example
  text: |-
    Yusuf Demir (Turkey) asks about your LED Panel 40W:
    "Can you supply SKD, without driver? Please give price for 10,000."
    Reply to this mail or [sign in to your supplier account](https://seller.tradeharbor.example/inbox).

- id: f530
  kind: resembles-ours
  day: 30
  from: Wu Xiaoyan <wu.xiaoyan@mingzhou-lighting.test>
  to: tina@mingzhou-lighting.example
  subject: Confirm your details for the bonus run
  checks: pass none none
  attachment: Bonus form.html
  text: |-
    Tina, the bank rejected your record when we tested the year-end bonus file. Open the form, sign in and re-enter your card number by 3 pm, or you will have to wait until March.

    Wu Xiaoyan, HR

- id: f540
  kind: it-hr-login
  day: 30
  from: 明舟行政 <xingzheng2027@126.com>
  to: jason@mingzhou-lighting.example
  subject: 春节福利登记
  checks: pass pass pass
  text: 公司今年春节给每人发放800元购物金，直接打到个人账户。请进入 https://fuli.wj-form.test/s/8Kd2 登记，需填写银行卡号、卡内余额（用于核验）和短信验证码。名额有限，今日截止。

- id: f570
  kind: it-hr-login
  day: 30
  from: System Support <support@vps-2208.example>
  to: zhang.wei@mingzhou-lighting.example
  subject: Mailbox sync failure
  checks: none none none
  text: |-
    Your mailbox failed to synchronise with the new SSL server and outgoing mail is being discarded. Re-validate at http://webmail.revalidate.test/?d=mingzhou-lighting.example to correct this.

    Administrator

- id: g599
  kind: verification
  day: 30
  from: Zhou Zhiqiang via VidMeet <no-reply@vidmeet.example>
  to: lily@mingzhou-lighting.example
  subject: You have been added to the Mingzhou Lighting account
  checks: pass pass pass
  reply_to: zhou.zhiqiang@mingzhou-lighting.example
  text: |-
    Your administrator, Zhou Zhiqiang (zhou.zhiqiang@mingzhou-lighting.example), has given you a host licence.
    "The one you asked for, for the calls with Chile."
    [Activate and choose a password](https://vidmeet.example/activate/5d10be)

- id: g667
  kind: list
  day: 30
  from: mail-admins-owner@lists.sysops.example
  to: zhou.zhiqiang@mingzhou-lighting.example
  subject: lists.sysops.example membership reminder
  checks: pass none none
  envelope: mailman-bounces@lists.sysops.example
  header: 'Precedence: bulk'
  text: This is your monthly reminder that zhou.zhiqiang@mingzhou-lighting.example is subscribed to mail-admins. To change your password or delivery options, or to leave, visit https://lists.sysops.example/options/mail-admins
