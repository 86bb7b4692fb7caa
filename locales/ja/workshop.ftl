workshop-title = 工房
workshop-about = 迷い込みたい場所を作ったり、手持ちのボードを入力したりできます。共有するまでは、この端末の中だけに残ります。
workshop-start =
    { $kind ->
        [map] ダンジョンを掘る
        [island] 島を描く
       *[deck] 山札を組む
    }
workshop-start-about =
    { $kind ->
        [map] レフトオーバーズ用。コースを入力して、単語をばらまきましょう。
        [island] キャストアウェイ用。茂みや入り江や浜辺を塗りましょう。
       *[deck] キャストアウェイ用。何が落ちていて、何がかみつくかを決めましょう。
    }
workshop-new =
    新しい{ $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }
workshop-copy-of = またはコピーして改造
workshop-creations = あなたの作品
workshop-tile-unsaved = 未保存：開いてダウンロードしてください
workshop-tile-faulty = 直すところがあります
workshop-delete = { $name }を削除
workshop-deleted = { $name }を削除しました。
workshop-open-file = ファイルを開く
workshop-file-refused = { $name }を開けません。{ $why }。
workshop-file-is-a-game = これはセーブデータです。ホームで読み込んでください
workshop-link-opened = { $name }を工房に追加しました。
workshop-link-refused = このリンクを開けません。{ $why }。
workshop-link-not-here = この端末にないものを指しています。「共有」で作ったリンクをもらってください
workshop-blank-name =
    わたしの{ $kind ->
        [map] ダンジョン
        [island] 島
       *[deck] 山札
    }
workshop-copy-name = わたしの{ $name }
workshop-first-chamber = 入り口
workshop-added-chamber = さらに奥へ
workshop-back = 工房に戻る
workshop-edit =
    { $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }を編集
workshop-as-text =
    { $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }のテキスト
workshop-name = 名前
workshop-nothing-to-undo = 元に戻す操作がありません。
workshop-redo = やり直す
workshop-nothing-to-redo = やり直す操作がありません。
workshop-unsaved = ブラウザのストレージが満杯か使えないため、ページを閉じると作品が消えます。
workshop-play = 遊ぶ
workshop-show-mistake = 場所を見る
workshop-skipped = 飛ばした行と列
workshop-mend-first = 先にここを直しましょう。{ $mistake }。
workshop-map-text = コース
    .key = 数字はその数の空きマスです。単語は黒で、*付きの単語はピンクで印刷されます。[題名] で部屋が始まります。
workshop-map-drawn = ダンジョンの完成図
workshop-monster-line = { $line }行目の何かが、胃にもたれる。
workshop-monster-overall = これではまだ、ひそめない。
workshop-theme = テーマ
workshop-add-pink = ピンクの単語
workshop-add-black = 黒の単語
workshop-add-chamber = 部屋
workshop-island-text = 入力か貼り付け
    .key = 20文字×20行。. は草地、: は浜辺、X はやぶ、~ は水、H、E、L、P は枠です。
workshop-canvas = 島
    .keys = 矢印キーで移動、スペースで塗り、Shift＋矢印で塗りながら移動、1～8で絵の具を選びます。
workshop-under-brush = { $square }は{ $terrain }です。ドラッグで{ $paint }を塗ります。
workshop-at-square = マス{ $square }：{ $mistake }
workshop-paint = 絵の具
workshop-wide-brush = 太い筆
workshop-sideways = 横向き
workshop-deck-text = 入力か貼り付け
    .key = 「2 Machete, 2 hands」のように、1行に枚数とカードを書きます。表計算ソフトの行も使えます。
workshop-deck-events = イベント
workshop-deck-items = アイテム
workshop-deck-letters = 文字
workshop-deck-cards = { $cards }枚
workshop-deck-fewer = { $card }を減らす
workshop-deck-more = { $card }を増やす
workshop-deck-hands = { $card }の手の数を変更（現在：{ $hands }）
workshop-deck-has-none = 山札に「{ $card }」はありません。
workshop-out-of-ideas = ネタ切れですか？
workshop-surprise = おまかせ
    .islands = アホウドリ環礁 / フジツボ岩 / ココナッツ島 / ホラガイ島 / ながれもの島 / カツオドリ岩 / ヤドカリ島 / マングローブ島 / ペリカン島 / ウニ小島 / ウミガメ環礁 / ビーサン島
workshop-surprised = できました！{ $name }も工房に残っています。
workshop-seed = シード
    .placeholder = 好きな数
    .refused = シードは42のような整数です。
workshop-trial = ボットで試す
workshop-trial-start = 難しさは？
workshop-trial-with-island = 別の島や難易度で試す
workshop-trial-with-deck = 別の山札や難易度で試す
workshop-trial-about = ボット4体が{ $games }回遊んで、結果を報告します。
workshop-trial-playing = ボットがプレイ中…
workshop-trial-progress = { $games }回中{ $game }回目
workshop-trial-stroll = お散歩：勝率{ $rate }%
workshop-trial-friendly = やさしめ：勝率{ $rate }%
workshop-trial-fair = いい勝負：勝率{ $rate }%
workshop-trial-hard = 手ごわい：勝率{ $rate }%
workshop-trial-brutal = 鬼：勝率{ $rate }%
workshop-trial-won =
    { $kind ->
        [map] 気楽なボットが
       *[other] ボットが「ふつう」で
    }{ $games }回中{ $won }回勝ちました。本当の勝率はおそらく{ $low }～{ $high }%です。
workshop-trial-lost = 敗因：{ $losses }。
workshop-trial-loss = { $cause }（{ $count }）
workshop-trial-unfinished = { $unfinished }回は最後まで遊べませんでした。
workshop-par-median = 勝ちの半分は{ $par }文以内でした。
workshop-par-set = パーを{ $par }にする
workshop-par-already = パーはすでに{ $par }です。
workshop-share = 共有
workshop-share-title =
    この{ $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }を共有
workshop-share-file = どの工房でも開けるテキストファイルにもできます。
workshop-download = ファイルを保存
workshop-link = 共有リンク
workshop-link-making = リンクを作成中…
workshop-link-about =
    { $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }はまるごとこのリンクに入っています。変更したら新しいリンクが必要です。
workshop-link-long = リンクが長いため、アプリによっては途中で切れます。ファイルのほうが確実です。
workshop-link-none = リンクを作れません。{ $why }。
workshop-print = 印刷
workshop-print-map = レフトオーバーズ · { $sizes } · 石1つに1語
workshop-print-island = キャストアウェイ：{ $name }
workshop-print-assembly = 次の4枚を切り取ってつなぐと、カード1枚が2×3マスになる原寸のボードができます。ほかに、人数分のコマ、6面ダイス2個、20面ダイス1個と、このチップが必要です。
workshop-print-north-west = { $name }（北西）
workshop-print-north-east = { $name }（北東）
workshop-print-south-west = { $name }（南西）
workshop-print-south-east = { $name }（南東）
workshop-print-cards = { $name }（{ $number }枚目）

## Converting a sheet or a list

import-paste = 表やリストを貼り付ける
import-title = 遊べる形にする
import-source = 元の表やリスト
    .placeholder = 表計算ソフトのセルを貼り付けるか、単語を1行に1つずつ入力します。
import-nothing-yet = 貼り付けるか入力すると始まります。
import-answer-first = 先にすべての質問に答えてください。
import-accept = これを使う
import-needed = まだ標準の形式ではありません。遊ぶには変換してください
import-convert = 変換する
import-kind = 読み方
    .name =
        { $kind ->
            [map] マップ
            [island] 島
           *[deck] 山札
        }
import-columns = 読み取った表
    .about = 各メニューは、その列を何として読んだかを示します。違っていたら変えてください。
import-line = 行
import-column = { $number }列目（{ $label }）の意味
import-more-rows = 読み取り済みでここに表示していない行：{ $rows }
import-more-skipped = ほかに飛ばしたもの：{ $rows }
import-outcome = できあがり
import-ask-column = { $number }列目「{ $label }」は何ですか？
import-ask-ink = 「{ $typed }」はどちらの色ですか？
    .black = 黒
    .pink = ピンク
import-ask-first-row = 「{ $text }」は何ですか？
    .words = 印刷する単語
    .heading = 見出し
import-length = 長さ（マス）
import-length-about = { $entries }個の項目をコースに並べます。{ $least }～{ $most }マスにできます。
import-titled = 1行目は題名
    .about = マップの名前になり、コースには印刷されません。
