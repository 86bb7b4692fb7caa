unwritten-use = いま使う
unwritten-copy = コピー
    .done = 入力内容をコピーしました。
unwritten-part = 書かれませんでした。入力していた内容：「{ $text }」
unwritten-chat = 送信されませんでした：「{ $text }」
unwritten-send = いま送る

earlier = これまでのゲーム
earlier-none = このルームに表示できる過去のゲームはありません。
earlier-retry = もう一度試す
earlier-open = 開く：{ $title }
earlier-ended-early = 途中で終了
earlier-ended = 不在の間に終了：{ $place }
earlier-ended-unseen = 不在の間にゲームが終わりました：{ $place }
earlier-not-kept = ゲームを保存できませんでした。ブラウザのストレージが使えないか満杯です。
