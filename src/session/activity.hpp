// What the player is doing, as a stack of activities with the sandbox at its bottom.
#pragma once

#include "scene/snapshot.hpp"
#include "screens/screen.hpp"
#include "session/commands.hpp"

#include <memory>
#include <vector>

namespace updraft::session {

struct Services;

// The session calls only the activity on top. Most defaults leave the matter to the activity below.
class Activity {
public:
    explicit Activity(Services& services) : services_(services) {}
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    // Takes the player's input. What it ignores does not happen. The world stays in view behind a dialog, so
    // the default passes the camera's key on, and a pasted link too.
    virtual void take(const Command& input) {
        if (is(input, game::Press::NextCamera) || is_any<Paste>(input)) below().take(input);
    }
    virtual void escape() { close(); }
    // Handles a request from a panel, a file or a link.
    virtual void handle(const Command& request) { below().handle(request); }
    // Moves the world on by one tick. An activity that does nothing here stops time.
    virtual void tick(const game::HeldControls& /*controls*/) { below().tick({}); }
    // This is called once in each frame, after the ticks.
    virtual void update(double /*frame_s*/) {}
    virtual void note(const game::ThrowEnded& ended) { below().note(ended); }
    // An activity that is over is closed before the next command.
    virtual bool is_over() const { return false; }
    // These are called as another activity is put on top of this one, and as this one leaves the stack.
    virtual void be_covered() {}
    virtual void leave() {}

    virtual game::Stance& stance() { return below().stance(); }
    virtual scene::Snapshot snapshot(double blend) const { return below().snapshot(blend); }
    virtual void describe(screens::Screen& screen) = 0;
    // Adds the side panel, which stays in view during a replay.
    virtual void add_panel(screens::Screen& screen) { below().add_panel(screen); }
    // Names the activity on the button that goes back to it.
    virtual const char* name() const { return below().name(); }

    Activity& below() const { return *below_; }

protected:
    Services& services() const { return services_; }
    // Takes the keys for the menu and the panel, that paste a link, and that replay, save or share a throw.
    void take_common_shortcut(const Command& input) const;
    // Takes this activity and all above it off the stack. The object lives until the next update.
    void close();

private:
    friend class ActivityStack;

    Services& services_;
    Activity* below_ = nullptr;
};

class ActivityStack {
public:
    void push(std::unique_ptr<Activity> activity);
    void close_above(const Activity& activity);
    void close_those_over();
    // Destroys the closed activities. None of their functions may be running, and no screen may be in use.
    void drop_closed() { closed_.clear(); }

    Activity& top() const { return *open_.back(); }
    Activity& bottom() const { return *open_.front(); }
    // Returns the activity of this kind, or null if none is open.
    template <class Kind>
    Kind* find() const {
        for (const std::unique_ptr<Activity>& activity : open_)
            if (auto* found = dynamic_cast<Kind*>(activity.get())) return found;
        return nullptr;
    }

private:
    std::vector<std::unique_ptr<Activity>> open_;
    std::vector<std::unique_ptr<Activity>> closed_;
};

} // namespace updraft::session
