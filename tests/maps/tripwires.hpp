// A server and a file that a test expects to be left alone.
#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <stdexcept>
#include <string>
#include <thread>

namespace updraft::test {

// It listens on a free port of the loopback address, and hangs up on whoever calls.
class WatchedServer {
public:
    WatchedServer() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_in own{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof own;
        auto* any = reinterpret_cast<sockaddr*>(&own);
        if (bind(socket_, any, size) != 0 || listen(socket_, 16) != 0 ||
            getsockname(socket_, any, &size) != 0)
            throw std::runtime_error("cannot listen on the loopback address");
        address_ = "http://127.0.0.1:" + std::to_string(ntohs(own.sin_port));
        thread_ = std::thread([this] {
            for (int caller = 0; (caller = accept(socket_, nullptr, nullptr)) >= 0; close(caller))
                was_called_ = true;
        });
    }
    WatchedServer(const WatchedServer&) = delete;
    WatchedServer& operator=(const WatchedServer&) = delete;
    ~WatchedServer() {
        shutdown(socket_, SHUT_RDWR);
        thread_.join();
        close(socket_);
    }

    const std::string& address() const { return address_; }
    // A caller that waited for its answer has been counted by the time that it goes on.
    bool was_called() const { return was_called_; }

private:
    int socket_;
    std::string address_;
    std::atomic<bool> was_called_ = false;
    std::thread thread_;
};

class WatchedFile {
public:
    explicit WatchedFile(const std::string& file) : events_(inotify_init1(IN_CLOEXEC)) {
        if (inotify_add_watch(events_, file.c_str(), IN_ACCESS) < 0)
            throw std::runtime_error("cannot watch " + file);
    }
    WatchedFile(const WatchedFile&) = delete;
    WatchedFile& operator=(const WatchedFile&) = delete;
    ~WatchedFile() { close(events_); }

    bool was_read() const {
        pollfd waiting{events_, POLLIN, 0};
        return poll(&waiting, 1, 0) > 0;
    }

private:
    int events_;
};

} // namespace updraft::test
