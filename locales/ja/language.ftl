-language = 日本語
language = 言語
    .about = 英語以外はAIモデルによる翻訳で、ネイティブの確認を受けていません。
    .failed = { $language }をダウンロードできませんでした。接続を確認して、もう一度お試しください。
list-more = { $first }、{ $second }
list-series = { $first }、{ $second }
name-suggestions = コソリ カチリ ヒエー ギャー ビクッ ドスン ゴクリ オット キャン ゴツン ベチャ アワワ ギクリ グエ ブルル ズルリ ポチャ ゾクッ ショボン ガタン オロオロ エート ヘナヘナ トホホ
rules-house-mark = 独自
