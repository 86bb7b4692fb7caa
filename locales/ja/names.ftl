name-leftovers = レフトオーバーズ
name-castaway = キャストアウェイ
name-easy = かんたん
name-standard = ふつう
name-hard = むずかしい
name-driftwood-cay = 流木の小島
name-bramble-rings = いばらの輪
name-hourglass-isle = 砂時計島
name-grass = 草地
name-beach = 浜辺
name-brush = やぶ
name-water = 水
name-slot = { $letter }の枠
name-spleen = 脾臓
name-pit = 奈落
name-burrow = 巣穴
name-spikes = トゲ
name-blank = 空白
name-storyteller = 語り手
name-right-ally = 右の相棒
name-left-ally = 左の相棒
name-host = ホスト
defeat-ailment =
    { $slug ->
        [hunger] 飢え
        [thirst] 渇き
       *[other] { $card }
    }
defeat-monster = 怪物
defeat-tokens = チップの持ちすぎ
sizes-map = { $spaces }マス（ピンク{ $pink }、黒{ $black }）、パー{ $par }
sizes-island = やぶ{ $brush }マス、水{ $water }マス
sizes-deck = { $cards }枚
