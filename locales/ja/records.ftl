records = 記録
title-records = 記録 · Stragglers
records-about = この端末とバックアップに保存されます。ルームのゲームも数えます。
records-streak =
    { $count ->
       *[other] 日連続
    }
records-longest = 最長の連続日数
records-played =
    { $count ->
       *[other] 終えた日替わりゲーム
    }
records-within-par = パー以内
records-streak-about = どちらかの日替わりゲームを終えると、連続記録が続きます。翌日の終わりまでに始めれば間に合います。
records-mend = 昨日のゲームを遊んで、{ $count }日の連続記録をつなぐ
records-calendar = カレンダー
records-earlier = 前の月
    .none = カレンダーはここからです。
records-later = 次の月
    .none = その日々はまだ先です。
records-day = { $date }。ダンジョン：{ $dungeon }。島：{ $island }。
records-unplayed = 未プレイ
records-unfinished = 途中
records-key-good = パー以内
records-key-over = パー超え
records-key-lost = 敗北
records-key-shapes = 四角はダンジョン、丸は島です。日付を選ぶと遊べます。
records-bests = 自己ベスト
records-no-win = まだ勝利なし
records-best-sentences = { $length }文
records-best-rounds = { $length }ラウンド
records-under-par = パー{ $par }より{ $by }少ない
records-over-par = パー{ $par }より{ $by }多い
records-on-par = ちょうどパー
records-no-par = パーなし
records-par-of-three = 3人でパー{ $par }
records-usual = 通常ルール
records-strict = 厳格ダイス
records-short = ショートゲーム
records-own-deck = 山札：{ $deck }
records-par-about = { name-castaway }のパーは、同じ島、難易度、席数でボットが勝ったときの中央値です。
records-score = { $score }（{ $against }）
records-first-win = 自己ベスト！ここでの初勝利です。
records-new-best = 自己ベスト更新！
records-this-game = 今回：{ $score }。
records-was = これまでの自己ベスト：{ $score }。
records-stands = ここでの自己ベスト：{ $score }。
campaign = キャンペーン
campaign-about = { name-leftovers }の4つのマップを順に進みます。生還者はピンクの単語を持ち越せます。
campaign-unbegun = まだ誰も出発していません。
campaign-at = 一行は{ $map }までたどり着きました。
campaign-done = 一行は4つのマップすべてから脱出しました！
campaign-escaped = 脱出済み
campaign-here = 一行の現在地
campaign-ahead = まだ脱出していない
campaign-party = 一行
campaign-carries-nothing = 持ち物なし
campaign-fell = ここに眠る：{ $names }
campaign-fell-more = その前にも{ $count }組がここで倒れました。
campaign-begin = 出発する
campaign-go-on = 次は{ $map }へ
campaign-resume = { $map }の続きから
records-restored = 記録を{ $count }件追加しました。
