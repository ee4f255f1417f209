#pragma once
struct ID3D11Device;
class ScreenGrabber {
public:
    ScreenGrabber();
    ~ScreenGrabber();
    ScreenGrabber(const ScreenGrabber&) = delete;
    bool open(ID3D11Device* dev, int w, int h);
private:
    struct Private;
    Private* d; // BUG(d|Private|staging)
};
