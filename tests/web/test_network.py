from voiceplay.web.network import home_addresses


def test_phones_are_offered_the_home_network_and_never_a_public_or_virtual_one():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "10.0.0.5"),
        ("eth1", "100.64.0.9"),
        ("eth2", "169.254.3.4"),
        ("wlan0", "192.168.1.20"),
        ("WireGuard Tunnel", "10.8.0.2"),
    ]
    assert home_addresses(adapters) == ["192.168.1.20", "10.0.0.5"]
