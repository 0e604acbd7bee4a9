### Connections, hosts and guests. A $cause is the system's own words.

## Addresses

address-empty = アドレスが空です。192.168.1.20:7419のように入力してください。
address-bad-port = 「{ $found }」はポートではありません。ポートは65535までの数です。
address-bad-host = 「{ $found }」はIPアドレスでもホスト名でもありません。192.168.1.20:7419のように入力してください。
address-bad-multiaddr = 「{ $found }」は完全なmultiaddrではありません。/ip4/192.168.1.20/tcp/7419のように全体をコピーしてください。
address-not-an-ip = 「{ $found }」はIPアドレスではありません。203.0.113.9のような、自宅のグローバルアドレスを入力してください。
address-not-public = { $found }は家の中だけのアドレスです。ルーターの状態ページにあるグローバルアドレスを入力してください。
invitation-mistyped = 招待コードが間違っているか、途切れています。もう一度全体をコピーしてください。
unknown-machine = 「{ $name }」という名前のPCは見つかりません。つづりを確かめるか、IPアドレスを使ってください。

## Reaching a host

cannot-reach = { $address }に接続できません。{ $reason }
cannot-reach-relay = リレー{ $address }に接続できません。{ $reason }
dial-nothing-listening = 接続を待ち受けているものがありません。アドレスとポート、ホストが対局をネットワークに公開しているかを確認してください。
dial-no-route = そこへの経路がありません。アドレスとネットワークを確認してください。
dial-no-answer = 応答がありません。アドレスとホストのファイアウォールを確認してください。別の家からなら、招待コードをもらってください。
dial-not-quoridor = Quoridorのホストではありません。アドレスとポートを確認してください。
dial-another-host = 今は別のホストがいます。アドレスを聞き直すか、/p2p/以降を省いてください。
dial-own-address = それはこのプログラム自身のアドレスです。
dial-host-not-at-relay = ホストはそのリレーにいません。新しい招待コードをもらってください。
dial-relay-full = リレーが満員です。しばらくしてからお試しください。
dial-home-address = 応答がありません。このアドレスは同じ家の中でしか使えません。ホストが別の家なら招待コードをもらい、同じ家ならアドレスとホストのファイアウォールを確認してください。
dial-no-ipv6 = IPv6のアドレスですが、このネットワークはIPv6に対応していません。自分がホストになるか、リレーを使ってください。
dial-invitation-needed = 家の外からその対局に参加するには、招待コードが必要です。ホストからもらってください。
dial-invitation-refused = この招待コードは、今そこにある対局のものではありません。新しいコードをもらってください。
dial-invitation-unanswered = 招待先から応答がありません。ホストの対局がまだ公開中か、ファイアウォールがQuoridorを許可しているかを確認してください。
dial-other = システムからのメッセージ：{ $cause }。
not-a-host = { $address }から応答はありましたが、Quoridorの対局ではありません。アドレスとポートを確認してください。
connected-directly = リレーを介さない直接接続になりました。
host-moved = ホストが{ $address }で見つかりました。

## Listening, the LAN and relays

network-cannot-start = ネットワークを開始できません：{ $cause }。
listen-port-in-use = { $address }で待ち受けできません。ポートが使用中です。別のポートか、空きを自動で選ぶ0を指定してください。
listen-not-this-machine = { $address }で待ち受けできません。このPCのアドレスではありません。
listen-failed = { $address }で待ち受けできません：{ $cause }。
other-port = ポート{ $wanted }は使用中のため、ポート{ $used }を使います。
tcp-only = QUICを開始できなかったため、TCPだけを使います。
cannot-announce = 対局をLANに告知できません（{ $cause }）が、アドレスは使えます。
cannot-search-lan = LANを検索できません（{ $cause }）。アドレスでの参加はできます。
relay-unreachable = リレーが応答しません。{ $reason }
relay-lost = リレーとの接続が切れました。再接続しています。
not-a-relay = そのアドレスから招待コードを得られませんでした。リレーが動いているか確認してください。
relay-full = リレーが満員です。再接続しています。
relay-has-no-list = そのリレーには対局の一覧がありません。新しいバージョンが必要です。

## A host sends a guest away

refused-password-needed = この対局にはパスワードが必要です。ホストに聞いてください。
refused-wrong-password = パスワードが違います。
refused-full = この対局は満員です。
refused-no-spectators = ホストは観戦を許可していません。
refused-removed = ホストによって対局から退出させられました。
refused-same-key = 別のQuoridorが、あなたと同じプレイヤーとして参加しました。
refused-bad-key = ホストはこのプレイヤーのキーを確認できませんでした。
refused-flooding = 不正または不要なメッセージが多すぎたため、ホストが接続を切りました。
refused-version = ホストのQuoridorはバージョンが異なります。両方のPCで同じバージョンを使ってください。

## Versions

other-protocol = ホストはQuoridorプロトコルのバージョン{ $version }を使っていますが、このプログラムは対応していません。両方のPCで同じバージョンを使ってください。
needs-newer-version = この対局には新しいバージョンのQuoridorが必要です。
guest-lacks = { $name }は参加できません。Quoridorが古く、{ $feature }に対応していません。その機能なしで対局するか、更新してもらってください。
host-lacks = ホストのQuoridorは古いため、{ $feature }に対応していません。
feature-rename = 名前の変更
feature-unknown = 新しい設定

## Peers that misbehave or disagree

guest-only-watches = { $name }が入室しました。満席のため観戦になります。
seat-given-back = { $name }が元の席に戻りました。
new-host = { $name }がホストを引き継ぎました。
guest-cut-off = { $name }は不正なメッセージが多すぎたため、切断されました。
guest-diverged = { $name }の手元では、この対局の進行が異なります。ここで始めても両方が残ります。相手の進行から続けるには、{ $name }にホストになってもらってください。
followed-other-version = { $turn }手目の後、ホストとあなたで対局の進行が分かれました。今後はホストの進行に従い、あなたの進行はセーブデータに残します。
players-disagree = ほかのプレイヤーの手元では、この対局の内容が異なります。ホストが人によって違う内容を伝えているかもしれません。
host-cheated = ホストがルールに反する内容に署名したため、対局を止めました。{ $reason }そこまでの対局は保存できます。
host-flooded = ホストから不正または不要なメッセージが多く届いたため、対局を止めました。
