# Model-written mail of a made-up company: what the staff sent.
# messages.py describes the fields.

- id: o01
  kind: outgoing
  day: 1
  login: david.chen@mingzhou-lighting.example
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: m.weber@nordlicht.example
  subject: Next year's frame agreement
  text: |-
    Dear Markus,
    Thank you for the visit. We can hold this year's prices if the volume reaches twelve containers. Kevin will send the draft.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o02
  kind: outgoing
  day: 1
  login: david.chen@mingzhou-lighting.example
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example, henry@mingzhou-lighting.example
  subject: 周一例会
  text: |-
    周一例会改到下午两点，请带上应收账款明细和四季度出货计划。

    陈建国
    宁波明舟照明有限公司 总经理

- id: o03
  kind: outgoing
  day: 1
  login: david.chen@mingzhou-lighting.example
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: shenhui@zhengxin-cpa.example
  subject: 年度审计安排
  text: |-
    沈老师，今年的审计能否安排在下月中旬？具体资料由林经理对接。

    陈建国
    宁波明舟照明有限公司 总经理

- id: o04
  kind: outgoing
  day: 1
  login: lin.xiufang@mingzhou-lighting.example
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: shenhui@zhengxin-cpa.example
  subject: 上月凭证和银行对账单
  attachment: 对账单.pdf
  text: |-
    沈老师，上月凭证已装订好，对账单见附件。退税那笔还差一张进项票。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: o05
  kind: outgoing
  day: 1
  login: lin.xiufang@mingzhou-lighting.example
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 对账差异
  text: |-
    方总，贵司对账单比我们账上多了3,260元，应该是退回的那批型材没扣，请核对。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: o06
  kind: outgoing
  day: 1
  login: wang.jing@mingzhou-lighting.example
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: dengxm@ruixin-power.example
  subject: 货款已付
  attachment: 回单.pdf
  text: |-
    邓经理，上月货款186,400元今天上午已汇出，回单见附件，请查收并开票。

    王静
    宁波明舟照明有限公司 财务部

- id: o07
  kind: outgoing
  day: 1
  login: wang.jing@mingzhou-lighting.example
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: panlihua.wujin@qq.com
  subject: 发票抬头
  text: |-
    潘姐，这次发票的税号少了一位，麻烦作废重开一下。

    王静
    宁波明舟照明有限公司 财务部

- id: o08
  kind: outgoing
  day: 1
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 询价：6063散热器型材
  attachment: 图纸.pdf
  text: |-
    方总，按附图报一下价，首批8吨，阳极氧化银白，含税送到厂。

    张伟
    宁波明舟照明有限公司 采购部

- id: o09
  kind: outgoing
  day: 1
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: dengxm@ruixin-power.example
  subject: 50W驱动询价
  text: |-
    邓经理，50W外置驱动要5000只，要有CE和SAA，请报价并告知交期。最近有没有优惠？

    张伟
    宁波明舟照明有限公司 采购部

- id: o10
  kind: outgoing
  day: 1
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: luo@jinmei-pack.example
  subject: 彩盒报价
  text: |-
    罗经理，面板灯彩盒两万个，350克白卡覆哑膜，请报价，另外把你们的新目录发我一份。

    张伟
    宁波明舟照明有限公司 采购部

- id: o11
  kind: outgoing
  day: 1
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: jiangdefu_mould@163.com
  subject: 压铸模修模
  text: |-
    蒋师傅，投光灯外壳的模具合模线有飞边，这周能不能拉回去修一下？

    张伟
    宁波明舟照明有限公司 采购部

- id: o12
  kind: outgoing
  day: 1
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: panlihua.wujin@qq.com
  subject: 螺丝补货
  text: |-
    潘姐，M4不锈钢螺丝再送五万颗，防水接头有现货的话也报个价。

    张伟
    宁波明舟照明有限公司 采购部

- id: o13
  kind: outgoing
  day: 1
  login: wenbo@mingzhou-lighting.example
  from: 郑文博 <wenbo@mingzhou-lighting.example>
  to: cm.hsu@formosa-led.example
  subject: 2835灯珠规格书
  text: |-
    许经理您好，请提供2835高显指灯珠的规格书和LM-80报告，并报一下100K的价格。

    郑文博
    宁波明舟照明有限公司 技术部

- id: o14
  kind: outgoing
  day: 1
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: m.weber@nordlicht.example
  subject: PI MZ-2611 for your order 45-8812
  attachment: PI MZ-2611.pdf
  text: |-
    Dear Markus,
    Please find the proforma invoice attached. Production starts when the 30% deposit arrives.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o15
  kind: outgoing
  day: 1
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: pieter@lumenwerk.example
  subject: Track light samples
  text: |-
    Hi Pieter,
    Three samples left today by courier. The black one has the new 24 degree lens.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o16
  kind: outgoing
  day: 1
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: sarah@brightmart.example
  subject: PO 77120 ship date
  text: |-
    Hi Sarah,
    The goods will be ready on the 18th. Could you confirm the carton marks by Friday?

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o17
  kind: outgoing
  day: 1
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: tom@harbourlamps.example
  subject: Balance for invoice MZ-2574
  text: |-
    Hi Tom,
    The container sailed on Sunday. Please arrange the balance of USD 28,940 so we can release the bill of lading.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o18
  kind: outgoing
  day: 1
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: omar.haddad.trading@gmail.com
  subject: Flood light quotation
  text: |-
    Dear Mr Omar,
    100W is USD 11.80 and 200W is USD 21.50, FOB Ningbo. One 20ft container holds about 3,000 mixed.

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o19
  kind: outgoing
  day: 1
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: lromero@iluminasur.example
  subject: Street light tender
  text: |-
    Dear Lucia,
    The IES files are ready. Do you need the salt spray report translated into Spanish?

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o20
  kind: outgoing
  day: 1
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: priyanair.lights@outlook.com
  subject: Your trial order
  text: |-
    Dear Priya,
    We can accept 500 pieces for a first order. The BIS registration would have to be in your name.

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o21
  kind: outgoing
  day: 1
  login: amy@mingzhou-lighting.example
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: cindy@oceanlink-freight.example
  subject: 订舱 宁波-汉堡 1x40HQ
  attachment: 托书.pdf
  text: |-
    Cindy，请订18号左右到汉堡的船，一个高柜，托书见附件。顺便发一下本月运价。

    徐敏
    宁波明舟照明有限公司 单证部

- id: o22
  kind: outgoing
  day: 1
  login: amy@mingzhou-lighting.example
  from: Amy Xu <amy@mingzhou-lighting.example>
  to: tom@harbourlamps.example
  subject: Draft B/L for checking
  attachment: Draft BL.pdf
  text: |-
    Dear Tom,
    Please check the consignee and notify party on the draft and confirm today.

    Best regards,
    Amy Xu
    Shipping, Ningbo Mingzhou Lighting Co., Ltd.

- id: o23
  kind: outgoing
  day: 1
  login: zhou.zhiqiang@mingzhou-lighting.example
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 周六机房停电
  text: |-
    本周六上午机房检修，ERP和共享盘暂停两小时，邮箱不受影响。

    周志强
    宁波明舟照明有限公司 信息部

- id: o24
  kind: outgoing
  day: 1
  login: wu.xiaoyan@mingzhou-lighting.example
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 体检安排
  text: |-
    今年体检安排在下周三、周四，请各部门把名单报给我，当天空腹。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: o25
  kind: outgoing
  day: 1
  login: henry@mingzhou-lighting.example
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 交期
  text: |-
    方总，上一批晚了六天，差点误船。这批务必10号前到厂。

    黄海涛
    宁波明舟照明有限公司 副总经理

- id: o26
  kind: outgoing
  day: 2
  login: henry@mingzhou-lighting.example
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: sarah@brightmart.example
  subject: Factory audit
  text: |-
    Dear Sarah,
    The second week of next month suits us for the audit. I will meet your auditor at the station.

    Best regards,
    Henry Huang
    Vice President, Ningbo Mingzhou Lighting Co., Ltd.

- id: o27
  kind: outgoing
  day: 2
  login: li.na@mingzhou-lighting.example
  from: 李娜 <li.na@mingzhou-lighting.example>
  to: luo@jinmei-pack.example
  subject: 对账单确认
  text: |-
    罗经理，上月对账金额42,180元无误，请开13%专票。

    李娜
    宁波明舟照明有限公司 财务部

- id: o28
  kind: outgoing
  day: 2
  login: jason@mingzhou-lighting.example
  from: 高俊杰 <jason@mingzhou-lighting.example>
  to: dengxm@ruixin-power.example
  subject: 驱动不良分析
  text: |-
    邓经理，这批抽检200只有3只不亮，样品已寄回，请一周内给8D报告。

    高俊杰
    宁波明舟照明有限公司 品质部

- id: o29
  kind: outgoing
  day: 2
  login: jason@mingzhou-lighting.example
  from: Jason Gao <jason@mingzhou-lighting.example>
  to: pieter@lumenwerk.example
  subject: Inspection report
  attachment: Inspection.pdf
  text: |-
    Dear Pieter,
    The lot passed with two minor findings, both scratches on the trim. The report is attached.

    Best regards,
    Jason Gao
    Quality, Ningbo Mingzhou Lighting Co., Ltd.

- id: o30
  kind: outgoing
  day: 2
  login: joyce@mingzhou-lighting.example
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: service@expo-build.example
  subject: Booth design enquiry
  text: |-
    Hello,
    We have a 36 sqm corner booth at the spring lighting fair. Please send your packages and prices.

    Best regards,
    Joyce He
    Marketing, Ningbo Mingzhou Lighting Co., Ltd.

- id: o31
  kind: outgoing
  day: 2
  login: joyce@mingzhou-lighting.example
  from: 何佳怡 <joyce@mingzhou-lighting.example>
  to: yewu@caiyin-print.example
  subject: 画册印刷询价
  text: |-
    你好，我们要印48页产品画册2000本，铜版纸，请报价，有活动也请告知。

    何佳怡
    宁波明舟照明有限公司 市场部

- id: o32
  kind: outgoing
  day: 2
  login: kevin@mingzhou-lighting.example
  from: 刘洋 <kevin@mingzhou-lighting.example>
  to: henry@mingzhou-lighting.example
  subject: 德国订单排产
  text: |-
    黄总，德国这单客户要求提前一周，车间能不能排得开？

    刘洋
    宁波明舟照明有限公司 外贸部

- id: o33
  kind: outgoing
  day: 2
  login: tina@mingzhou-lighting.example
  from: 赵雅婷 <tina@mingzhou-lighting.example>
  to: lin.xiufang@mingzhou-lighting.example
  subject: 美国客户水单
  text: |-
    林经理，美国客户说尾款昨天汇了，麻烦查一下到账没有。

    赵雅婷
    宁波明舟照明有限公司 外贸部

- id: o34
  kind: outgoing
  day: 2
  login: lily@mingzhou-lighting.example
  from: 孙丽 <lily@mingzhou-lighting.example>
  to: amy@mingzhou-lighting.example
  subject: 迪拜的产地证
  text: |-
    徐敏，迪拜这票要做产地证和使馆认证，资料我放共享盘了。

    孙丽
    宁波明舟照明有限公司 外贸部

- id: o35
  kind: outgoing
  day: 2
  login: wenbo@mingzhou-lighting.example
  from: Wenbo Zheng <wenbo@mingzhou-lighting.example>
  to: sales@certlab.example
  subject: Quote for CE and RoHS testing
  text: |-
    Hello,
    Please quote EMC, LVD and RoHS for a family of four LED panels, with lead times.

    Best regards,
    Wenbo Zheng
    Engineering, Ningbo Mingzhou Lighting Co., Ltd.

- id: o36
  kind: outgoing
  day: 2
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: tiexin.jiaodai@163.com
  subject: 封箱胶带询价
  text: |-
    你好，朋友介绍的。印字封箱胶带一次要200箱，什么价？能开票吗？

    张伟
    宁波明舟照明有限公司 采购部

- id: o37
  kind: outgoing
  day: 2
  login: zhang.wei@mingzhou-lighting.example
  from: Zhang Wei <zhang.wei@mingzhou-lighting.example>
  to: export@lenstek.example
  subject: Lens enquiry
  text: |-
    Hello,
    We need PC lenses for street lights, about 20,000 a year. Please send your catalogue and best price.

    Best regards,
    Zhang Wei
    Purchasing, Ningbo Mingzhou Lighting Co., Ltd.

- id: o38
  kind: outgoing
  day: 2
  login: wu.xiaoyan@mingzhou-lighting.example
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: kefu@anxin-tijian.example
  subject: 团体体检询价
  text: |-
    你好，我司约120人需要体检，请发一下套餐和团体价。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: o39
  kind: outgoing
  day: 2
  login: zhou.zhiqiang@mingzhou-lighting.example
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: support@yunqiao-erp.example
  subject: ERP报表导出报错
  text: |-
    你好，库存报表导出时提示超时，昨天升级后出现的，请协助处理。

    周志强
    宁波明舟照明有限公司 信息部

- id: o40
  kind: outgoing
  day: 2
  login: david.chen@mingzhou-lighting.example
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: omar.haddad.trading@gmail.com
  subject: Welcome to Ningbo
  text: |-
    Dear Omar,
    Our driver will meet you at the airport on Tuesday. I look forward to dinner.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o41
  kind: outgoing
  day: 2
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: j.berg@fjordlys.example
  subject: Nice to meet you at the fair
  attachment: Prices.pdf
  text: |-
    Dear Jonas,
    As promised, here is the price list for the downlights that you saw at our booth.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o42
  kind: outgoing
  day: 2
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: buyer@maplehome.example
  subject: Vanity lights
  attachment: cETL.pdf
  text: |-
    Dear Ms Tremblay,
    Following our call, I attach the cETL certificate for the vanity range.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o43
  kind: outgoing
  day: 2
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: kofi.mensah.electricals@gmail.com
  subject: Solar street lights
  text: |-
    Dear Kofi,
    The 60W all-in-one is USD 38. Which port do you use, Tema or Takoradi?

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o44
  kind: outgoing
  day: 2
  login: amy@mingzhou-lighting.example
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: baoguan@yongtong-customs.example
  subject: 报关资料
  attachment: 报关资料.pdf
  text: |-
    你好，箱单发票和申报要素见附件，明天截关，请尽快申报。

    徐敏
    宁波明舟照明有限公司 单证部

- id: o45
  kind: outgoing
  day: 2
  login: lin.xiufang@mingzhou-lighting.example
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: xu.lei@donghai-bank.example
  subject: 远期结汇
  text: |-
    徐经理，我们想锁三个月的50万美元，请报个价，理财产品也可以介绍一下。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: o46
  kind: outgoing
  day: 2
  login: david.chen@mingzhou-lighting.example
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: wang.jing@mingzhou-lighting.example
  subject: 差旅报销
  text: |-
    王静，我上周去广州的票放你桌上了，有空处理一下。

    陈建国
    宁波明舟照明有限公司 总经理

- id: o47
  kind: outgoing
  day: 2
  login: henry@mingzhou-lighting.example
  from: 黄海涛 <henry@mingzhou-lighting.example>
  to: jiangdefu_mould@163.com
  subject: 新模具
  text: |-
    蒋师傅，新款工矿灯要开两套模，你周四过来看下图。

    黄海涛
    宁波明舟照明有限公司 副总经理

- id: o48
  kind: outgoing
  day: 2
  login: li.na@mingzhou-lighting.example
  from: 李娜 <li.na@mingzhou-lighting.example>
  to: cindy@oceanlink-freight.example
  subject: 运费账单
  text: |-
    Cindy，上月账单里有一笔改单费450元，是哪一票的？

    李娜
    宁波明舟照明有限公司 财务部

- id: o49
  kind: outgoing
  day: 2
  login: wang.jing@mingzhou-lighting.example
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 承兑
  text: |-
    方总，这个月货款一半电汇一半承兑，可以吗？

    王静
    宁波明舟照明有限公司 财务部

- id: o50
  kind: outgoing
  day: 2
  login: jason@mingzhou-lighting.example
  from: 高俊杰 <jason@mingzhou-lighting.example>
  to: luo@jinmei-pack.example
  subject: 纸箱强度
  text: |-
    罗经理，这批外箱跌落测试没过，请确认是不是换了纸。

    高俊杰
    宁波明舟照明有限公司 品质部

- id: o51
  kind: outgoing
  day: 11
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: m.weber@nordlicht.example
  subject: Shipping schedule for 45-8812
  text: |-
    Dear Markus,
    We have booked the vessel for the 19th, arriving in Hamburg about five weeks later.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o52
  kind: outgoing
  day: 11
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: pieter@lumenwerk.example
  subject: Price for 2,000 track lights
  text: |-
    Hi Pieter,
    For 2,000 pieces we can do EUR 8.40. DALI adds 3.10.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o53
  kind: outgoing
  day: 11
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: sarah@brightmart.example
  subject: Invoice MZ-2630
  attachment: MZ-2630.pdf
  text: |-
    Hi Sarah,
    The invoice and packing list are attached. Payment is due 30 days from sailing.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o54
  kind: outgoing
  day: 11
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: tom@harbourlamps.example
  subject: New batten range
  text: |-
    Hi Tom,
    Would you like samples of the new battens in your next container? There is room.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o55
  kind: outgoing
  day: 11
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: omar.haddad.trading@gmail.com
  subject: Deposit reminder
  text: |-
    Dear Mr Omar,
    We have not seen the deposit yet. Could you send the bank slip?

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o56
  kind: outgoing
  day: 11
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: lromero@iluminasur.example
  subject: Letter of credit draft
  text: |-
    Dear Lucia,
    Please ask your bank to allow transshipment and to move the latest shipping date to the 30th.

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o57
  kind: outgoing
  day: 11
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: priyanair.lights@outlook.com
  subject: Artwork
  text: |-
    Dear Priya,
    Your logo is too small to print well. Do you have it as a vector file?

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o58
  kind: outgoing
  day: 11
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 铝价
  text: |-
    方总，最近铝锭跌了，下一批加工费和单价能不能重新报一下？

    张伟
    宁波明舟照明有限公司 采购部

- id: o59
  kind: outgoing
  day: 11
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: dengxm@ruixin-power.example
  subject: 调光驱动
  text: |-
    邓经理，你们新出的DALI驱动有资料吗？把价格和样品政策发我。

    张伟
    宁波明舟照明有限公司 采购部

- id: o60
  kind: outgoing
  day: 11
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: sales@hengli-cable.example
  subject: 橡胶线询价
  text: |-
    你好，H05RN-F 3x1.0橡胶线，每月约五万米，请报含税价。

    张伟
    宁波明舟照明有限公司 采购部

- id: o61
  kind: outgoing
  day: 11
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: muxiang.tuopan@qq.com
  subject: 免熏蒸托盘
  text: |-
    老板你好，1100x1100免熏蒸托盘300个，送到北仑多少钱？

    张伟
    宁波明舟照明有限公司 采购部

- id: o62
  kind: outgoing
  day: 11
  login: wenbo@mingzhou-lighting.example
  from: 郑文博 <wenbo@mingzhou-lighting.example>
  to: cm.hsu@formosa-led.example
  subject: COB样品
  text: |-
    许经理，COB样品测下来色容差偏大，有没有三步以内的？新品也请推荐。

    郑文博
    宁波明舟照明有限公司 技术部

- id: o63
  kind: outgoing
  day: 11
  login: amy@mingzhou-lighting.example
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: cindy@oceanlink-freight.example
  subject: 悉尼拼箱
  text: |-
    Cindy，悉尼有6个方的散货，下周的价格和船期发我一下。

    徐敏
    宁波明舟照明有限公司 单证部

- id: o64
  kind: outgoing
  day: 11
  login: amy@mingzhou-lighting.example
  from: Amy Xu <amy@mingzhou-lighting.example>
  to: lromero@iluminasur.example
  subject: Documents sent
  attachment: Documents.pdf
  text: |-
    Dear Lucia,
    The originals went to the bank today. Copies are attached.

    Best regards,
    Amy Xu
    Shipping, Ningbo Mingzhou Lighting Co., Ltd.

- id: o65
  kind: outgoing
  day: 11
  login: lin.xiufang@mingzhou-lighting.example
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: shenhui@zhengxin-cpa.example
  subject: 研发费用加计扣除
  text: |-
    沈老师，模具费能不能算进研发费用？需要准备哪些资料？

    林秀芳
    宁波明舟照明有限公司 财务部

- id: o66
  kind: outgoing
  day: 11
  login: wang.jing@mingzhou-lighting.example
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: jiangdefu_mould@163.com
  subject: 模具尾款
  text: |-
    蒋师傅，模具尾款两万四这周付，发票请先寄过来。

    王静
    宁波明舟照明有限公司 财务部

- id: o67
  kind: outgoing
  day: 11
  login: wu.xiaoyan@mingzhou-lighting.example
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: hr-service@yongcai-jobs.example
  subject: 招聘套餐咨询
  text: |-
    你好，我们想招两名外贸业务员，请介绍一下会员套餐和价格。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: o68
  kind: outgoing
  day: 11
  login: joyce@mingzhou-lighting.example
  from: Joyce He <joyce@mingzhou-lighting.example>
  to: hello@pixelreach.example
  subject: Search advertising
  text: |-
    Hello,
    What would you charge to manage our search ads in Germany and the UK?

    Best regards,
    Joyce He
    Marketing, Ningbo Mingzhou Lighting Co., Ltd.

- id: o69
  kind: outgoing
  day: 11
  login: david.chen@mingzhou-lighting.example
  from: David Chen <david.chen@mingzhou-lighting.example>
  to: tom@harbourlamps.example
  subject: Thank you
  text: |-
    Tom,
    Ten years of business together this month. Thank you, and my regards to Helen.

    Best regards,
    David Chen
    General Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o70
  kind: outgoing
  day: 11
  login: david.chen@mingzhou-lighting.example
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: all@mingzhou-lighting.example
  subject: 本月目标
  text: |-
    本月还有九个柜要出，请各部门配合好，质量不能放松。

    陈建国
    宁波明舟照明有限公司 总经理

- id: o71
  kind: outgoing
  day: 11
  login: zhou.zhiqiang@mingzhou-lighting.example
  from: 周志强 <zhou.zhiqiang@mingzhou-lighting.example>
  to: sales@lanxun-net.example
  subject: 防火墙续保
  text: |-
    你好，我们的防火墙下月到期，请报续保和换新两种方案。

    周志强
    宁波明舟照明有限公司 信息部

- id: o72
  kind: outgoing
  day: 11
  login: henry@mingzhou-lighting.example
  from: Henry Huang <henry@mingzhou-lighting.example>
  to: anna.kowalska@swiatlo.example
  subject: Your visit
  text: |-
    Dear Anna,
    You are welcome on the 24th. Shall we book a hotel for you?

    Best regards,
    Henry Huang
    Vice President, Ningbo Mingzhou Lighting Co., Ltd.

- id: o73
  kind: outgoing
  day: 21
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: m.weber@nordlicht.example
  subject: Balance for PI MZ-2611
  text: |-
    Dear Markus,
    The goods passed inspection. The balance is EUR 61,250, to our usual account.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o74
  kind: outgoing
  day: 21
  login: kevin@mingzhou-lighting.example
  from: Kevin Liu <kevin@mingzhou-lighting.example>
  to: procurement@baltic-led.example
  subject: Downlight offer
  attachment: Offer.pdf
  text: |-
    Dear Sir,
    You left your card at our booth. Our offer for the fire-rated downlights is attached.

    Best regards,
    Kevin Liu
    Sales Manager, Ningbo Mingzhou Lighting Co., Ltd.

- id: o75
  kind: outgoing
  day: 21
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: sarah@brightmart.example
  subject: Replacement drivers
  text: |-
    Hi Sarah,
    We will add 60 spare drivers to the next shipment at no charge.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o76
  kind: outgoing
  day: 21
  login: tina@mingzhou-lighting.example
  from: Tina Zhao <tina@mingzhou-lighting.example>
  to: mike.d@sunbelt-supply.example
  subject: High bay pricing
  text: |-
    Hi Mike,
    The 150W high bay is USD 24.60 with DLC listing. Samples take a week.

    Best regards,
    Tina Zhao
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o77
  kind: outgoing
  day: 21
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: omar.haddad.trading@gmail.com
  subject: Loading photos
  text: |-
    Dear Mr Omar,
    The container was loaded this morning, 412 cartons in all.

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o78
  kind: outgoing
  day: 21
  login: lily@mingzhou-lighting.example
  from: Lily Sun <lily@mingzhou-lighting.example>
  to: carlos.luz.importa@outlook.com
  subject: Bulb prices
  text: |-
    Dear Carlos,
    The minimum for bulbs is 10,000 pieces per model. Is that possible for you?

    Best regards,
    Lily Sun
    Sales, Ningbo Mingzhou Lighting Co., Ltd.

- id: o79
  kind: outgoing
  day: 21
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: luo@jinmei-pack.example
  subject: 加单
  text: |-
    罗经理，彩盒再加八千个，版不变，量大了单价能不能降一点？

    张伟
    宁波明舟照明有限公司 采购部

- id: o80
  kind: outgoing
  day: 21
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: panlihua.wujin@qq.com
  subject: 弹簧卡扣
  text: |-
    潘姐，筒灯弹簧卡扣你那边有几种？发个价格表。

    张伟
    宁波明舟照明有限公司 采购部

- id: o81
  kind: outgoing
  day: 21
  login: zhang.wei@mingzhou-lighting.example
  from: 张伟 <zhang.wei@mingzhou-lighting.example>
  to: info@kuaijie-smt.example
  subject: 贴片加工询价
  text: |-
    你好，铝基板贴片每月约30万点，请报价，是否含钢网？

    张伟
    宁波明舟照明有限公司 采购部

- id: o82
  kind: outgoing
  day: 21
  login: amy@mingzhou-lighting.example
  from: 徐敏 <amy@mingzhou-lighting.example>
  to: cindy@oceanlink-freight.example
  subject: 提单确认
  text: |-
    Cindy，汉堡这票提单确认无误，做电放，费用账单发给李娜。

    徐敏
    宁波明舟照明有限公司 单证部

- id: o83
  kind: outgoing
  day: 21
  login: li.na@mingzhou-lighting.example
  from: 李娜 <li.na@mingzhou-lighting.example>
  to: dengxm@ruixin-power.example
  subject: 发票未收到
  text: |-
    邓经理，上月的发票还没收到，月底前要认证，请尽快。

    李娜
    宁波明舟照明有限公司 财务部

- id: o84
  kind: outgoing
  day: 21
  login: lin.xiufang@mingzhou-lighting.example
  from: 林秀芳 <lin.xiufang@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 年底付款计划
  text: |-
    方总，剩余货款分两次付，25号付三十万，其余下月10号。

    林秀芳
    宁波明舟照明有限公司 财务部

- id: o85
  kind: outgoing
  day: 21
  login: wang.jing@mingzhou-lighting.example
  from: 王静 <wang.jing@mingzhou-lighting.example>
  to: cindy@oceanlink-freight.example
  subject: 运费已付
  text: |-
    Cindy，海运费和港杂费已分别付到美元和人民币账户，请查收。

    王静
    宁波明舟照明有限公司 财务部

- id: o86
  kind: outgoing
  day: 21
  login: jason@mingzhou-lighting.example
  from: 高俊杰 <jason@mingzhou-lighting.example>
  to: fang@hongda-alu.example
  subject: 型材色差
  text: |-
    方总，这批型材氧化色差明显，挑出来四百多支，请安排换货。

    高俊杰
    宁波明舟照明有限公司 品质部

- id: o87
  kind: outgoing
  day: 21
  login: wenbo@mingzhou-lighting.example
  from: Wenbo Zheng <wenbo@mingzhou-lighting.example>
  to: pieter@lumenwerk.example
  subject: Flicker measurements
  text: |-
    Dear Pieter,
    We measured SVM at 0.2 and PstLM at 0.4, both within the limits.

    Best regards,
    Wenbo Zheng
    Engineering, Ningbo Mingzhou Lighting Co., Ltd.

- id: o88
  kind: outgoing
  day: 21
  login: wu.xiaoyan@mingzhou-lighting.example
  from: 吴晓燕 <wu.xiaoyan@mingzhou-lighting.example>
  to: tuanjian@shanshui-trip.example
  subject: 团建方案
  text: |-
    你好，我们60人想去周边两天一夜，请给两个方案和报价。

    吴晓燕
    宁波明舟照明有限公司 人事行政部

- id: o89
  kind: outgoing
  day: 21
  login: joyce@mingzhou-lighting.example
  from: 何佳怡 <joyce@mingzhou-lighting.example>
  to: shipin.paishe@163.com
  subject: 产品视频
  text: |-
    你好，想拍五条产品短视频，请发报价和案例。

    何佳怡
    宁波明舟照明有限公司 市场部

- id: o90
  kind: outgoing
  day: 21
  login: david.chen@mingzhou-lighting.example
  from: 陈建国 <david.chen@mingzhou-lighting.example>
  to: cm.hsu@formosa-led.example
  subject: 拜访
  text: |-
    许经理，我下月到新竹，想顺便拜访贵公司，不知哪天方便？

    陈建国
    宁波明舟照明有限公司 总经理
